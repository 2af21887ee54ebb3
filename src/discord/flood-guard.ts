/** Remembers at least the last `size` keys, and at most twice as many. */
class Recent<Value> {
  readonly #size: number;
  #young = new Map<string, Value>();
  #old = new Map<string, Value>();

  constructor(size: number) {
    this.#size = size;
  }

  get(key: string): Value | undefined {
    return this.#young.get(key) ?? this.#old.get(key);
  }

  set(key: string, value: Value): void {
    if (this.#young.size >= this.#size) [this.#old, this.#young] = [this.#young, new Map()];
    this.#young.set(key, value);
  }
}

const REMEMBERED = 10_000;
const FLOOD_COUNT = 20;
const FLOOD_MS = 10_000;

/** Turns away repeats and floods before they reach a queue or the database, where they would cost others time. */
export class FloodGuard {
  readonly #interactions = new Recent<true>(REMEMBERED);
  readonly #senders = new Recent<number[]>(REMEMBERED);

  admit(interactionId: string, sender: string, now: number): 'in' | 'repeat' | 'flood' {
    if (this.#interactions.get(interactionId)) return 'repeat';
    this.#interactions.set(interactionId, true);
    const earlier = (this.#senders.get(sender) ?? []).filter((at) => at > now - FLOOD_MS).slice(-FLOOD_COUNT);
    this.#senders.set(sender, [...earlier, now]);
    return earlier.length < FLOOD_COUNT ? 'in' : 'flood';
  }
}
