import { type ActKind, type Alphabet, categoryKey, type Puzzle, type Source, WHOLE_BANK } from '../engine/index.ts';
import { ENGLISH, factsOf, LANGUAGES } from '../languages/folders.ts';
import { cacheOf } from '../runtime/cache.ts';
import { Queues } from '../runtime/queues.ts';
import { loadCategoryChoices, saveCategoryChoices } from '../store/banks.ts';
import { categoriesNear, findPack } from '../store/packs/packs.ts';
import type { Db } from '../store/schema.ts';
import { bankDeck, categoriesOf, loadBank, ONLY_ON_REQUEST } from './bank.ts';
import { type Condition, type Deck, drawFrom, EMPTY, noneOf } from './draw.ts';
import { packDeck } from './pack-deck.ts';

/** The part of a game's rules that says where its puzzles come from. */
export type Order = Source & { language?: string; alphabet?: Alphabet };

/** What a deal does if it can. */
export interface Wishes {
  /** Repeat nothing that this game has been dealt. */
  gameId?: string;
  /** Give an unseen puzzle of this category. */
  category?: string;
  /** Pass over the puzzles that these members wrote. */
  notBy?: readonly string[];
  /** Pass over this phrase, such as yesterday's daily, whose answer today's post names. */
  notPhrase?: string;
}

/** Deals each server a source's puzzles in random order: none twice until all are dealt, and none that is spoken for. */
export class Dealer {
  readonly #db: Db;
  readonly #bankOf: (language: string) => readonly Puzzle[];
  readonly #spokenFor: (serverId: string) => Promise<string[]>;
  readonly #categories = cacheOf<string[]>(LANGUAGES.length);
  /** A bank without the categories that are switched off. Most servers switch off the same few. */
  readonly #pools = cacheOf<Puzzle[]>(20);
  readonly #dealtToGame = cacheOf<string[]>(1000);
  /** Each server's latest phrase, so that a reshuffle does not deal it twice running. */
  readonly #latest = new Map<string, string>();
  readonly #queues = new Queues();

  /** A `bank` takes the place of every language's own. */
  constructor(db: Db, bank?: readonly Puzzle[], spokenFor = async (_serverId: string): Promise<string[]> => []) {
    this.#db = db;
    this.#bankOf = bank ? () => bank : loadBank;
    this.#spokenFor = spokenFor;
  }

  /** Always gives a puzzle: from the bank, if the source has been removed or all of it is spoken for. */
  deal(serverId: string, order: Order, act: ActKind, wished: Wishes = {}): Promise<Puzzle> {
    const { gameId, category, notBy = [], notPhrase } = wished;
    return this.#queues.run(serverId, async () => {
      const isFree = await this.isFreeIn(serverId, order);
      const dealt = gameId ? this.#dealtToGame(gameId, () => []) : [];
      const wishes: Condition[] = [
        ({ phrase }) => !dealt.includes(phrase) && phrase !== notPhrase,
        ({ author }) => !author || !notBy.includes(author.id),
        ({ phrase }) => phrase !== this.#latest.get(serverId),
      ];
      const wishedFor = category ? await this.#deck(serverId, { ...order, category }) : null;
      let puzzle = await wishedFor?.deal([isFree, ...wishes], act);
      // The source gets a second try, because adding to a pack replaces the pages that a deal may be reading.
      for (const source of [order, order, { ...order, ...WHOLE_BANK }])
        puzzle ??= await dealFrom(await this.#deck(serverId, source), act, [isFree], wishes);
      const bank = this.#bankOf(bankLanguage(order));
      puzzle ??= drawFrom(bank, [isFree], act) ?? drawFrom(bank, [], act);
      if (!puzzle) throw new RangeError('The bank has no puzzles');
      dealt.push(puzzle.phrase);
      this.#latest.set(serverId, puzzle.phrase);
      return puzzle;
    });
  }

  /** Different puzzles, all from the source: fewer than `count` if it has no more that are free. */
  dealSeveral(serverId: string, order: Order, count: number): Promise<Puzzle[]> {
    return this.#queues.run(serverId, async () => {
      const [deck, isFree] = [await this.#deck(serverId, order), await this.isFreeIn(serverId, order)];
      const dealt = new Map<string, Puzzle>();
      while (dealt.size < count) {
        const puzzle = await dealFrom(deck, 'party', [isFree, ({ phrase }) => !dealt.has(phrase)], []);
        if (!puzzle) break;
        dealt.set(puzzle.phrase, puzzle);
      }
      return [...dealt.values()];
    });
  }

  /** A free puzzle of the source, other than those to avoid. It does not count as seen. */
  async draw(serverId: string, order: Order, avoid: readonly string[] = []): Promise<Puzzle | null> {
    const conditions = [await this.isFreeIn(serverId, order), noneOf(avoid)];
    return (await this.#deck(serverId, order)).draw(conditions);
  }

  /** The puzzle with exactly this phrase, as the source has it now. It may be spoken for. */
  async find(serverId: string, order: Order, phrase: string): Promise<Puzzle | null> {
    return (await this.#deck(serverId, order)).draw([(puzzle) => puzzle.phrase === phrase]);
  }

  /** The condition that a puzzle is not spoken for in this server. */
  async isFreeIn(serverId: string, { alphabet }: Pick<Order, 'alphabet'>): Promise<Condition> {
    return noneOf(await this.#spokenFor(serverId), alphabet);
  }

  /** The categories among which to look for what has been typed so far. */
  async categoriesNear(serverId: string, order: Omit<Order, 'category'>, typed: string): Promise<string[]> {
    if (order.pack === null) return this.#categoriesIn(order.language ?? ENGLISH);
    const pack = await findPack(this.#db, serverId, order.pack);
    return pack ? (await categoriesNear(this.#db, serverId, pack.stamp, typed)).map(({ name }) => name) : [];
  }

  /** The category as its source spells it, or null. */
  async findCategory(serverId: string, order: Omit<Order, 'category'>, typed: string): Promise<string | null> {
    const key = categoryKey(typed);
    return (await this.categoriesNear(serverId, order, key)).find((name) => categoryKey(name) === key) ?? null;
  }

  /** Whether each of a bank's categories is dealt to a game that names no category. */
  async switches(serverId: string, language: string): Promise<Map<string, boolean>> {
    const choices = await loadCategoryChoices(this.#db, { server_id: serverId, language });
    const categories = this.#categoriesIn(language);
    return new Map(categories.map((name) => [name, choices.get(name) ?? !ONLY_ON_REQUEST.includes(name)]));
  }

  /** False, with nothing changed, if that would switch every category off. */
  switchCategories(serverId: string, language: string, changes: Map<string, boolean>): Promise<boolean> {
    return this.#queues.run(serverId, async () => {
      const after = new Map([...(await this.switches(serverId, language)), ...changes]);
      const someLeft = [...after.values()].includes(true);
      if (someLeft) await saveCategoryChoices(this.#db, { server_id: serverId, language }, changes);
      return someLeft;
    });
  }

  #categoriesIn(language: string): string[] {
    return this.#categories(language, () => categoriesOf(this.#bankOf(language)));
  }

  /** Empty if the pack has been removed since the game began, or replaced by one in another alphabet. */
  async #deck(serverId: string, order: Order): Promise<Deck> {
    const { category } = order;
    if (order.pack !== null) {
      const pack = await findPack(this.#db, serverId, order.pack);
      return pack && isWrittenIn(pack.language, order.alphabet) ? packDeck(this.#db, serverId, pack, category) : EMPTY;
    }
    const language = bankLanguage(order);
    const all = this.#bankOf(language);
    const switches = await this.switches(serverId, language);
    const pool = category
      ? all.filter((puzzle) => puzzle.category === category)
      : this.#pools([language, ...switches.values()].join(), () =>
          all.filter((puzzle) => switches.get(puzzle.category) ?? true),
        );
    return bankDeck(this.#db, { server_id: serverId, language }, pool, category);
  }
}

/** Meets every need, and as many wishes as the deck allows, earlier ones first. It reshuffles only when it has to. */
async function dealFrom(deck: Deck, act: ActKind, needs: Condition[], wishes: Condition[]): Promise<Puzzle | null> {
  const ideal = await deck.deal([...needs, ...wishes], act);
  if (ideal || !(await deck.draw(needs))) return ideal;
  const conditions = [...needs];
  for (const wish of wishes) if (await deck.draw([...conditions, wish])) conditions.push(wish);
  const unseen = await deck.deal(conditions, act);
  if (!unseen) await deck.reshuffle();
  return unseen ?? deck.deal(conditions, act);
}

/** The language of the bank to deal from: the game's own, unless the game's letters cannot spell it. */
function bankLanguage({ language = ENGLISH, alphabet }: Order): string {
  return [language, ...LANGUAGES.map(({ code }) => code)].find((code) => isWrittenIn(code, alphabet)) ?? language;
}

/** Alphabets with the same vowels can spell each other's puzzles. */
function isWrittenIn(language: string, alphabet: Alphabet | undefined): boolean {
  return !alphabet || factsOf(language).alphabet.vowels === alphabet.vowels;
}
