import {
  ClientRefusal,
  controlsOf,
  type Interaction,
  type Message,
  type Modal,
  type Person,
  type StandIn,
  type Upload,
} from '../standin/index.ts';
import type { Deed, Fields, Options, Outcome, SentFile } from './protocol.ts';

const FORMS_KEPT = 100;

/** Gives the function that carries out what somebody did on the page, and says how it went. */
export function performer(discord: StandIn): (person: Person, deed: Deed) => Promise<Outcome> {
  const forms = new Map<string, Modal>();

  async function outcomeOf({ id, ack }: Interaction): Promise<Outcome> {
    const { kind, modal, choices } = await ack;
    if (kind === 'timeout') return { failure: 'The bot did not answer in time. Try again.' };
    if (!modal) return { choices };
    forms.set(id, modal);
    for (const old of [...forms.keys()].slice(0, -FORMS_KEPT)) forms.delete(old);
    return { form: { id, modal } };
  }

  function start(person: Person, deed: Deed): Interaction | null {
    switch (deed.type) {
      case 'say':
        person.say(deed.text);
        return null;
      case 'run':
        return person.run(deed.command, optionValues(deed.options));
      case 'autocomplete':
        return person.autocomplete(deed.command, deed.focused, optionValues(deed.options));
      case 'click':
        return person.click(withControl(person, deed.messageId, deed.control), deed.control);
      case 'choose':
        return person.choose(withControl(person, deed.messageId, deed.control), deed.control, deed.values);
      case 'submit': {
        const modal = forms.get(deed.formId);
        if (!modal) throw new ClientRefusal('That form has expired. Open it again.');
        return person.submit(modal, fieldValues(deed.fields));
      }
      case 'dismiss': {
        const message = seen(person, deed.messageId);
        if (!message.privateTo) throw new ClientRefusal('Only a private reply can be dismissed.');
        discord.deleteMessage(message);
        return null;
      }
    }
  }

  return async (person, deed) => {
    try {
      const interaction = start(person, deed);
      return interaction ? await outcomeOf(interaction) : {};
    } catch (error) {
      if (error instanceof ClientRefusal) return { failure: error.message };
      throw error;
    }
  };
}

function seen(person: Person, id: string): Message {
  const message = person.messages().find((each) => each.id === id);
  if (!message) throw new ClientRefusal('That message is gone.');
  return message;
}

function withControl(person: Person, messageId: string, control: string): Message {
  const message = seen(person, messageId);
  if (controlsOf(message).some((each) => each.custom_id === control)) return message;
  throw new ClientRefusal('The message changed just then. Try again.');
}

function decode({ name, base64 }: SentFile): Upload {
  return { name, bytes: Buffer.from(base64, 'base64') };
}

function optionValues(options: Options): Record<string, string | number | boolean | Upload> {
  const entries = Object.entries(options);
  return Object.fromEntries(entries.map(([name, value]) => [name, typeof value === 'object' ? decode(value) : value]));
}

function fieldValues(fields: Fields): Record<string, string | boolean | string[] | Upload[]> {
  const convert = (value: Fields[string]): string | boolean | string[] | Upload[] =>
    !Array.isArray(value) || value.every((each) => typeof each === 'string')
      ? value
      : value.filter((each) => typeof each !== 'string').map(decode);
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, convert(value)]));
}
