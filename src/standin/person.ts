import { ClientRefusal } from './contract/errors.ts';
import { choiceData, clickData, type FieldValues, submissionData } from './controls.ts';
import type { Faults } from './faults.ts';
import { type Gesture, InteractionType, interact } from './interactions.ts';
import { addMessage } from './messages.ts';
import type { Channel, Command, Interaction, Message, Modal, User } from './model.ts';
import { checkRange, commandData, type OptionValues } from './options.ts';
import { memberPermissions } from './payloads.ts';
import { has } from './permissions.ts';
import { commandsFor } from './registry.ts';
import type { ChannelState, State } from './state.ts';

/** Each action throws a `ClientRefusal` if Discord's own app would not have allowed it. */
export interface Person {
  readonly user: User;
  readonly channel: Channel;
  /** What typing `/` offers. */
  commands(): Command[];
  /** What this person sees, oldest first. */
  messages(): Message[];
  /** `run('wheel-admin pack import', { name: 'films', file: { name: 'films.csv', bytes } })` */
  run(command: string, options?: OptionValues): Interaction;
  /** `autocomplete('wheel start', 'pack', { pack: 'fil' })` */
  autocomplete(command: string, focused: string, options?: OptionValues): Interaction;
  /** By custom id or label. An older snapshot of the message works too, as on a lagging phone. */
  click(message: Message, button: string): Interaction;
  /** The select by custom id or placeholder; its options by value or label. */
  choose(message: Message, select: string, values: string | readonly string[]): Interaction;
  /** Fields by custom id or label. Those left out keep their defaults. */
  submit(modal: Modal, fields?: FieldValues): Interaction;
  /** Ordinary chat. */
  say(text: string): Message;
}

export function person(state: State, faults: Faults, user: User, channel: Channel): Person {
  const sees = (message: Message): boolean => !message.privateTo || message.privateTo === user.id;

  function here(): ChannelState {
    const place = state.channels.get(channel.id);
    if (!place) throw new ClientRefusal(`The channel ${channel.name} is gone`);
    if (place.recipient && place.recipient.id !== user.id) throw new ClientRefusal(`That is not ${user.name}'s DM`);
    if (place.home?.bot === 'outage') throw new ClientRefusal(`${place.home.server.name} is unavailable`);
    return place;
  }

  function writable(): ChannelState {
    const place = here();
    if (place.locked && place.home && !has(memberPermissions(state, place.home, user), 'ManageThreads')) {
      throw new ClientRefusal(`The thread ${channel.name} is locked`);
    }
    return place;
  }

  function send(fields: Omit<Gesture, 'user' | 'place'>): Interaction {
    const place = here();
    if (place.home?.bot === 'removed') throw new ClientRefusal(`The bot is not in ${place.home.server.name}`);
    return interact(state, faults, { ...fields, user, place });
  }

  function type(line: string, values: OptionValues, focused?: string): Interaction {
    const place = writable();
    if (place.archived) throw new ClientRefusal(`The thread ${channel.name} is archived`);
    const words = line.replace(/^\//, '').trim().split(/\s+/);
    const data = commandData({ state, place, user }, words, values, focused);
    return send({
      type: focused ? InteractionType.autocomplete : InteractionType.command,
      command: words.join(' '),
      data,
    });
  }

  /** The control comes from the snapshot on the person's screen, but Discord sends the message as it now stands. */
  function use(snapshot: Message, data: () => object): Interaction {
    const source = here().messages.get(snapshot.id);
    if (!source || !sees(source)) throw new ClientRefusal(`${user.name} cannot see that message in ${channel.name}`);
    return send({ type: InteractionType.component, source, sourceId: source.id, data: data() });
  }

  return {
    user,
    channel,
    commands: () => commandsFor(state, here(), user),
    messages: () => [...(state.channels.get(channel.id)?.messages.values() ?? [])].filter(sees),
    run: (command, options = {}) => type(command, options),
    autocomplete: (command, focused, options = {}) => type(command, options, focused),
    click: (message, button) => use(message, () => clickData(message, button)),
    choose: (message, select, values) => use(message, () => choiceData(message, select, values)),
    submit(modal, values = {}) {
      const place = here();
      if (modal.shownTo !== user.id || modal.channelId !== channel.id) {
        throw new ClientRefusal(`That modal was not shown to ${user.name} in ${channel.name}`);
      }
      const source = modal.messageId ? place.messages.get(modal.messageId) : undefined;
      return send({
        type: InteractionType.modal,
        source,
        sourceId: modal.messageId,
        data: submissionData(state, place, modal, values),
      });
    },
    say(text) {
      const content = text.trim();
      checkRange('The length of a message', content.length, 1, 2000);
      return addMessage(state, writable(), { author: user, content });
    },
  };
}
