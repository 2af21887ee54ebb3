import { memberPermissions, ownersFor } from './access.ts';
import { ClientRefusal } from './contract/errors.ts';
import { choiceData, clickData, type FieldValues, submissionData } from './controls.ts';
import type { Faults } from './faults.ts';
import { type Gesture, InteractionType, interact } from './interactions.ts';
import { addMessage } from './messages.ts';
import type { Channel, Command, Interaction, Message, Modal, Origin, User } from './model.ts';
import { checkRange, commandData, type OptionValues } from './options.ts';
import { has } from './permissions.ts';
import { commandsFor } from './registry.ts';
import type { ChannelState, Screen, State } from './state.ts';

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
  /**
   * The select by custom id or placeholder; its options by value or label. Once answered it holds that choice, and
   * the same again sends nothing (a `ClientRefusal`) until the message is edited.
   */
  choose(message: Message, select: string, values: string | readonly string[]): Interaction;
  /** Fields by custom id or label. Those left out keep their defaults. */
  submit(modal: Modal, fields?: FieldValues): Interaction;
  /** Their app goes back to this older version: `messages` gives it until the message is next edited. */
  slipBack(older: Message): void;
  /** Ordinary chat. */
  say(text: string): Message;
}

export function person(state: State, faults: Faults, user: User, channel: Channel): Person {
  const sees = (message: Message): boolean => !message.privateTo || message.privateTo === user.id;
  const renamed = (): User => state.accounts.get(user.id)?.user ?? user;

  function here(): ChannelState {
    const place = state.channels.get(channel.id);
    if (!place) throw new ClientRefusal(`The channel ${channel.name} is gone`);
    if (place.recipients?.every(({ id }) => id !== user.id)) throw new ClientRefusal(`That is not ${user.name}'s DM`);
    if (place.home?.members.get(user.id)?.gone) throw new ClientRefusal(`${user.name} has left the server`);
    if (channel.kind === 'forum') throw new ClientRefusal(`${channel.name} holds only threads`);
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

  /** A control works for anyone who sees it, through the install of whoever brought it there. */
  function send(fields: Omit<Gesture, 'user' | 'place' | 'owners'>, inherited?: Origin['owners']): Interaction {
    const place = here();
    const owners = { ...ownersFor(state, place, user), ...(inherited?.[1] && { 1: inherited[1] }) };
    if (!owners[0] && !owners[1])
      throw new ClientRefusal(`The bot is not in ${place.home?.server.name ?? channel.name}`);
    return interact(state, faults, { ...fields, user: renamed(), place, owners });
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

  function current({ id }: Message): Message {
    const message = here().messages.get(id);
    if (!message || !sees(message)) throw new ClientRefusal(`${user.name} cannot see that message in ${channel.name}`);
    return message;
  }

  function screenOf(message: Message): Screen {
    const screens = state.screens.get(message) ?? new Map<string, Screen>();
    const screen = screens.get(user.id) ?? { held: new Map() };
    state.screens.set(message, screens.set(user.id, screen));
    return screen;
  }

  /** The control comes from the snapshot on the person's screen, but Discord sends the message as it now stands. */
  function use(source: Message, data: object): Interaction {
    return send({ type: InteractionType.component, source, sourceId: source.id, data }, source.interaction?.owners);
  }

  function choose(snapshot: Message, select: string, values: string | readonly string[]): Interaction {
    const source = current(snapshot);
    const data = choiceData(snapshot, select, values);
    const { held } = screenOf(source);
    const choice = JSON.stringify(data.values.toSorted());
    if (held.get(data.custom_id) === choice) throw new ClientRefusal('That is chosen already, so nothing is sent');
    const interaction = use(source, data);
    void interaction.ack.then(({ kind }) => kind !== 'timeout' && held.set(data.custom_id, choice));
    return interaction;
  }

  return {
    get user() {
      return renamed();
    },
    channel,
    commands: () => commandsFor(state, here(), user),
    messages: () =>
      [...(state.channels.get(channel.id)?.messages.values() ?? [])]
        .filter(sees)
        .map((message) => state.screens.get(message)?.get(user.id)?.older ?? message),
    slipBack(older) {
      screenOf(current(older)).older = older;
    },
    run: (command, options = {}) => type(command, options),
    autocomplete: (command, focused, options = {}) => type(command, options, focused),
    click: (message, button) => use(current(message), clickData(message, button)),
    choose,
    submit(modal, values = {}) {
      const place = here();
      if (modal.shownTo !== user.id || modal.channelId !== channel.id) {
        throw new ClientRefusal(`That modal was not shown to ${user.name} in ${channel.name}`);
      }
      const source = modal.messageId ? place.messages.get(modal.messageId) : undefined;
      const data = submissionData({ state, place, user }, modal, values);
      return send({ type: InteractionType.modal, source, sourceId: modal.messageId, data }, modal.owners);
    },
    say(text) {
      const content = text.trim();
      checkRange('The length of a message', content.length, 1, 2000);
      return addMessage(state, writable(), { author: renamed(), content });
    },
  };
}
