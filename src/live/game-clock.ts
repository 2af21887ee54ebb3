import { type Actor, type Due, due, type Game, type Move } from '../engine/index.ts';

/** What happens next in a game if nobody clicks: its deadline, or a computer's move. */
export type Alarm = Due | { type: 'computer'; at: number; by: Actor; move: Move };

export type ClockState =
  /** The board does not show the latest change yet. Once the alarm is due, it is `asked` for. */
  | { is: 'unseen'; since: number; asked: boolean }
  | { is: 'running' }
  /** The players cannot move, and are owed a fresh deadline. With no `retryAt`, it waits to be told to resume. */
  | { is: 'held'; retryAt: number | null };

/** One rule: a clock runs only while its players can see the board and reach the bot. It is never saved. */
export interface GameClock {
  state: ClockState;
  alarm: Alarm | null;
  moment: string;
  deadline: number;
  /** An alarm, and not a person, brought this moment about. */
  timed: boolean;
  /** How late the board with this deadline came. Its players get that time back. */
  lateMs: number;
  /** When a timed change last brought a new picture. */
  picturedAt: number;
  /** How long the board has been out of reach. */
  heldMs: number;
}

type ClockChange = Partial<GameClock>;

export type ClockEvent =
  | { type: 'changed'; game: Game; timed: boolean }
  | { type: 'planned'; alarm: Alarm | null }
  /** `picturedAt` is when the write set out, if it had a new picture. */
  | { type: 'seen'; game: Game; picturedAt: number | null }
  /** A board, a click's answer or a save did not get through. */
  | { type: 'failed'; isOver: boolean }
  /** The gateway or the database is away, and whoever watches it will say when it is back. */
  | { type: 'cut-off' }
  | { type: 'back'; at: number }
  | { type: 'rang'; setFor: number };

/** What the timekeeper must do after a step. `let-go` gives up on showing a finished game. */
export type Duty = Alarm | { type: 'show' | 'resume' | 'give-up' | 'let-go' };

/** Ordinary latency, for which nobody needs time back. */
const SLACK_MS = 1000;
/** Discord's apps blur a message for a second or two while they scan its new picture. */
const PICTURE_GAP_MS = 4000;
const RETRY_MS = { least: 1000, most: 60_000 };
/** How long a board is tried for. Then a game is stopped, to free its channel, and an ending is let go. */
const PATIENCE_MS = { game: 30 * 60_000, ending: 8 * 60_000 };

export function newClock(state: ClockState): GameClock {
  return { state, alarm: null, moment: '', deadline: 0, timed: false, lateMs: 0, picturedAt: -Infinity, heldMs: 0 };
}

/** Stays the same through a change that brings no news and moves no clock, such as one more answer in a party. */
export function momentOf(game: Game): string {
  const next = due(game);
  return `${game.turn} ${game.beat} ${next?.type} ${next?.at}`;
}

/** When the game's one timer must ring, if at all. */
export function wakeAt({ state, alarm, timed, lateMs, picturedAt }: GameClock): number | null {
  if (state.is === 'held') return state.retryAt;
  if (!alarm) return null;
  if (state.is === 'unseen') return state.asked ? null : alarm.at;
  // A buzz or a guess changes no picture, and a person who has just moved is waiting for what follows.
  const isPaced = timed && !(alarm.type === 'computer' && ['buzz', 'guess'].includes(alarm.move.type));
  return Math.max(alarm.at + lateMs, isPaced ? picturedAt + PICTURE_GAP_MS : 0);
}

/** The only way in which a clock changes. */
export function stepClock(clock: GameClock, event: ClockEvent, now: number): [GameClock, Duty?] {
  const [change, duty] = answerTo(event, clock, now);
  return [{ ...clock, ...change }, duty];
}

function answerTo(event: ClockEvent, clock: GameClock, now: number): [ClockChange, Duty?] {
  switch (event.type) {
    case 'changed':
      return [changed(clock, event.game, event.timed, now)];
    case 'planned':
      return [{ alarm: event.alarm }];
    case 'seen':
      return [{ heldMs: 0, ...seen(clock, event.game, event.picturedAt, now) }];
    case 'failed':
      return event.isOver && clock.heldMs >= PATIENCE_MS.ending
        ? [{}, { type: 'let-go' }]
        : [held(now + retryMs(clock))];
    case 'cut-off':
      return [held(null)];
    case 'back':
      return [held(event.at)];
    case 'rang':
      // The game may have changed while the gateway was being checked, and then it has a new timer.
      return event.setFor === wakeAt(clock) ? rang(clock, event.setFor, now) : [{}];
  }
}

function changed(clock: GameClock, game: Game, timed: boolean, now: number): ClockChange {
  const moment = momentOf(game);
  if (moment === clock.moment && clock.state.is !== 'held') return { alarm: clock.alarm ?? due(game) };
  // A new deadline has been running since before the save, which can be slow.
  const [since, lateMs] = game.deadline === clock.deadline ? [now, clock.lateMs] : [game.clockSetAt, 0];
  const state = { is: 'unseen', since, asked: false } as const;
  return { state, alarm: due(game), moment, deadline: game.deadline, timed, lateMs };
}

function seen(clock: GameClock, game: Game, picturedAt: number | null, now: number): ClockChange {
  const { state, timed } = clock;
  if (state.is === 'held') return held(game.stage.kind === 'over' ? null : now);
  if (state.is === 'running' || momentOf(game) !== clock.moment) return {};
  const lateMs = Math.max(clock.lateMs, now - state.since > SLACK_MS ? now - state.since : 0);
  return { state: { is: 'running' }, lateMs, picturedAt: (timed && picturedAt) || clock.picturedAt };
}

function rang(clock: GameClock, setFor: number, now: number): [ClockChange, Duty?] {
  const { state, alarm, heldMs } = clock;
  if (state.is === 'held') {
    const type = heldMs < PATIENCE_MS.game ? 'resume' : 'give-up';
    return [{ ...held(null), heldMs: heldMs + retryMs(clock) }, { type }];
  }
  // The system's clock has stepped back, so the deadline is no longer the one that was meant.
  if (now < setFor - SLACK_MS) return [{ ...held(null), picturedAt: -Infinity }, { type: 'resume' }];
  if (state.is === 'unseen') return [{ state: { ...state, asked: true } }, { type: 'show' }];
  return [{ alarm: null }, alarm ?? undefined];
}

function held(retryAt: number | null): ClockChange {
  return { state: { is: 'held', retryAt } };
}

function retryMs({ heldMs }: GameClock): number {
  return Math.min(Math.max(Math.round(heldMs / 4), RETRY_MS.least), RETRY_MS.most);
}
