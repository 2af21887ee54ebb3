import { due } from '../../src/engine/deadlines.ts';
import { newGame, play } from '../../src/engine/game.ts';
import { playerOf } from '../../src/engine/players.ts';
import { seedRandom } from '../../src/engine/random.ts';
import { CLOCKS, rulesOf } from '../../src/engine/rules.ts';
import { seatsInPlay, sitterOf } from '../../src/engine/seats.ts';
import { view } from '../../src/engine/view.ts';
import { english } from '../../src/languages/language.ts';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const PHRASE = 'BETTER LATE THAN NEVER';

export const computerNames = (level) => english().say(`computer-names-${level}`).split(', ');

/** A game with a clock and people to play it. Ann starts it, and every round is played for the same phrase. */
export class Studio {
  now = 1_000_000;
  /** Everything that has happened. */
  events = [];

  constructor(
    mode,
    {
      phrase = PHRASE,
      category = 'Phrase',
      hint,
      night,
      hosted = night !== undefined,
      seed = 1,
      id = '100',
      turnMs = CLOCKS.turn,
      ...rules
    } = {},
  ) {
    this.puzzle = { phrase, category, ...(hint && { hint }) };
    [this.ann, this.bob, this.cat, this.dan] = ['Ann', 'Bob', 'Cat', 'Dan'].map((name) => this.person(name));
    this.mod = new Person(this, { id: 'id-Mod', name: 'Mod', moderator: true });
    const puzzle = mode === 'classic' || mode === 'challenge' ? this.puzzle : undefined;
    const starter = this.ann.actor;
    this.game = newGame({
      id,
      at: this.now,
      seed: [seed],
      starter,
      rules: rulesOf(mode, { clocks: { ...CLOCKS, turn: turnMs }, ...(night && { rounds: night }), ...rules }),
      puzzle,
      authored: hosted,
      night: night && Array.from({ length: night }, () => this.puzzle),
    });
  }

  person(name) {
    return new Person(this, { id: `id-${name}`, name, moderator: false });
  }

  /** Throws a refusal as an error whose message is its code. */
  act(action) {
    const result = play(this.game, { at: this.now, ...action });
    if (!result.ok) throw Object.assign(new Error(result.refusal.code), result.refusal);
    this.game = result.value.game;
    this.events.push(...result.value.events);
    return result.value.events;
  }

  /** Takes the action with whatever luck makes one of its events pass the test. */
  luckily(action, test) {
    for (let luck = 0; luck < 2000; luck++) {
      this.game = { ...this.game, random: seedRandom([luck]) };
      const result = play(this.game, { at: this.now, ...action });
      if (!result.ok || result.value.events.some(test)) return this.act(action);
    }
    throw new Error('No luck gives that');
  }

  wait(ms) {
    const until = this.now + ms;
    for (let next = due(this.game); next && next.at <= until; next = due(this.game)) {
      this.now = next.at;
      this.act({ type: next.type, puzzle: this.puzzle });
    }
    this.now = until;
  }

  /** Nobody moves until the game comes to this kind of stage. */
  waitFor(kind) {
    while (this.stage.kind !== kind) {
      const next = due(this.game);
      if (!next) throw new Error(`The game ended before any ${kind}`);
      this.wait(next.at - this.now);
    }
  }

  get view() {
    return view(this.game);
  }

  get stage() {
    return this.view.stage;
  }

  get grid() {
    return this.stage.grid.faces.map((face) => face ?? '_').join('');
  }

  get hidden() {
    return this.stage.grid.faces.filter((face) => face === null).length;
  }

  get timeLeft() {
    return this.view.deadline - this.now;
  }

  get turn() {
    return this.nameAt(this.stage.seat);
  }

  get seated() {
    return seatsInPlay(this.view).map((seat) => this.nameAt(seat));
  }

  get winners() {
    return this.stage.winners.map((seat) => this.nameAt(seat));
  }

  nameAt(seat) {
    return sitterOf(this.view, seat).name;
  }

  eventsOf(type) {
    return this.events.filter((event) => event.type === type);
  }
}

class Person {
  constructor(studio, actor) {
    this.studio = studio;
    this.actor = actor;
  }

  /** With a `turn`, the move comes from a control drawn for that turn. */
  move = (move, turn) => this.studio.act({ type: 'move', by: this.actor, move, turn });
  join = () => this.move({ type: 'join' });
  addComputer = (level = 'easy') => this.move({ type: 'add-computer', level, names: computerNames(level) });
  begin = () => this.move({ type: 'begin' });
  leave = () => this.move({ type: 'leave' });
  unseat = (other) => this.move({ type: 'leave', player: other.actor.id });
  stop = () => this.move({ type: 'stop' });
  forget = () => this.studio.act({ type: 'forget', id: this.actor.id });
  host = (does) => this.move({ type: 'host', does });
  buzz = () => this.move({ type: 'buzz' });
  call = (letters) => [...letters].flatMap((letter) => this.guess(letter));
  guess = (letter) => this.move({ type: 'call', letter });
  pick = (letters) => this.move({ type: 'pick', letters: [...letters] });
  keep = () => this.move({ type: 'mystery', flip: false });
  openSolve = () => this.move({ type: 'open-solve' });
  answer = (answer, ...others) => this.move({ type: 'solve', answer, others });
  solve = () => this.answer(this.studio.puzzle.phrase);

  /** Lands on the wedge of this value or kind. */
  spin(on = 600) {
    return this.#luckily({ type: 'spin' }, ({ wedge }) => wedge.value === on || wedge.kind === on);
  }

  flip(outcome) {
    return this.#luckily({ type: 'mystery', flip: true }, (event) => event.outcome === outcome);
  }

  #luckily(move, test) {
    return this.studio.luckily({ type: 'move', by: this.actor, move }, test);
  }

  get seat() {
    const { view } = this.studio;
    return view.seats.findIndex(({ players }) => players.includes(playerOf(view, this.actor.id)));
  }

  get winnings() {
    return this.studio.view.seats[this.seat].winnings;
  }

  get purse() {
    return this.studio.stage.purses[this.seat];
  }
}

/** A show of Ann, Bob and Cat, at its opening toss-up. */
export function opener(options) {
  const studio = new Studio('show', options);
  studio.bob.join();
  studio.cat.join();
  studio.ann.begin();
  studio.waitFor('race');
  return studio;
}

/** The same show at a wheel round, which Ann begins if it is the first. She has solved everything before it. */
export function wheelRound(number = 1, options = {}) {
  const studio = opener({ rounds: 5, ...options });
  studio.ann.solve();
  studio.waitFor('wheel');
  while (studio.stage.number < number) {
    passTo(studio, studio.ann);
    studio.ann.solve();
    studio.waitFor('wheel');
  }
  passTo(studio, studio.ann);
  return studio;
}

/** The same show at Ann's bonus round, with $2,000 won. */
export function bonusRound(options = {}) {
  const studio = wheelRound(1, { rounds: 1, ...options });
  studio.ann.solve();
  studio.waitFor('bonus');
  return studio;
}

/** The players before this one lose their turns. */
export function passTo(studio, person) {
  while (studio.turn !== person.actor.name) studio.person(studio.turn).spin('lose-turn');
}

export function tossUp(options) {
  const studio = new Studio('tossup', options);
  studio.waitFor('race');
  return studio;
}

/** A party at its first puzzle. With `night`, Ann hosts that many. */
export function party(options = {}) {
  const studio = new Studio('party', options);
  if (options.night) studio.ann.host('start');
  studio.waitFor('party');
  return studio;
}
