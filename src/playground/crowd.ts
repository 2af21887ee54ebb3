import { type Channel, ClientRefusal, controlsOf, type Person, type StandIn, type User } from '../standin/index.ts';
import type { Backstage, Cue } from './backstage.ts';

const GUESTS = 30;
const BEAT_MS = 1000;
/** The chance that a guest who has something to do does it on a given beat. */
const QUICKNESS = 0.35;
const RASHNESS = 0.2;
const NOTES_KEPT_MS = 5000;

/** How far one guest has got with one lobby or puzzle. */
interface Attempt {
  /** The share of tiles that they need to see. Some need more than a party ever shows. */
  needs: number;
  guessesWrongFirst: boolean;
  done: boolean;
}

type PuzzleCue = Extract<Cue, { kind: 'puzzle' }>;

export function addGuests(discord: StandIn): User[] {
  return Array.from({ length: GUESTS }, (_, at) => discord.addUser(`Guest ${at + 1} (simulated)`));
}

/** Lets the guests play in these channels, by commands and clicks like anyone's. The returned function stops them. */
export function admitCrowd(discord: StandIn, guests: User[], channels: Channel[], backstage: Backstage): () => void {
  const rooms = channels.map((channel) => ({
    channel,
    people: guests.map((guest) => discord.as(guest, channel)),
    cueId: '',
    attempts: new Map<Person, Attempt>(),
  }));

  function beat(): void {
    stop = backstage.after(BEAT_MS, beat);
    for (const room of rooms) {
      dismissNotes(room.channel);
      const cue = backstage.cueIn(room.channel.id);
      if (!cue) continue;
      if (cue.id !== room.cueId) room.attempts = new Map(room.people.map((person) => [person, newAttempt()]));
      room.cueId = cue.id;
      for (const [person, attempt] of room.attempts) play(person, attempt, cue).catch(unlessRefused);
    }
  }

  /** Or their private replies would push the board out of the messages that the channel keeps. */
  function dismissNotes(channel: Channel): void {
    for (const message of discord.messages(channel)) {
      const isRead = !message.loading && backstage.now() - message.createdAt > NOTES_KEPT_MS;
      if (isRead && guests.some(({ id }) => id === message.privateTo)) discord.deleteMessage(message);
    }
  }

  let stop = backstage.after(BEAT_MS, beat);
  return () => stop();
}

function newAttempt(): Attempt {
  return { needs: 0.1 + 0.85 * Math.sqrt(Math.random()), guessesWrongFirst: Math.random() < RASHNESS, done: false };
}

async function play(person: Person, attempt: Attempt, cue: Cue): Promise<void> {
  if (Math.random() > QUICKNESS) return;
  if (cue.kind === 'puzzle' && cue.turnOf === person.user.id) return takeTurn(person, attempt, cue);
  if (attempt.done || (cue.kind === 'puzzle' && cue.shown < attempt.needs)) return;
  attempt.done = cue.kind === 'lobby' || !attempt.guessesWrongFirst;
  if (cue.kind === 'lobby') person.run('wheel join');
  else person.run('wheel solve', { answer: attempt.done ? cue.answer : wrongAnswer(cue) });
  attempt.guessesWrongFirst = false;
}

/** With a seat in a show, a guest solves when it can, and otherwise uses the board's first control. */
async function takeTurn(person: Person, attempt: Attempt, cue: PuzzleCue): Promise<void> {
  if (cue.shown >= attempt.needs) return void person.run('wheel solve', { answer: cue.answer });
  const board = person.messages().findLast((message) => !message.privateTo && message.components.length > 0);
  const control = board && controlsOf(board).find(({ disabled }) => !disabled);
  if (!board || !control?.custom_id) return;
  if (control.type === 3) {
    const from = Math.floor(Math.random() * (control.options.length - (control.max_values ?? 1) + 1));
    const picked = control.options.slice(from, from + (control.max_values ?? 1)).map(({ value }) => value);
    return void person.choose(board, control.custom_id, picked);
  }
  const { modal } = await person.click(board, control.custom_id).ack;
  if (modal) person.submit(modal, { answer: Math.random() < cue.shown ? cue.answer : wrongAnswer(cue) });
}

const wrongAnswer = ({ answer }: PuzzleCue): string => [...answer].reverse().join('');

/** The board may change under a guest's finger, as under anyone's. */
function unlessRefused(error: unknown): void {
  if (!(error instanceof ClientRefusal)) throw error;
}
