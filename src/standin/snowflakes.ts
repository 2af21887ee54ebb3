const EPOCH = 1_420_070_400_000;

/** Ids that increase, and carry the clock's time. */
export function snowflakes(now: () => number): () => string {
  let last = 0n;
  return () => {
    const earliest = BigInt(Math.max(0, Math.floor(now()) - EPOCH)) << 22n;
    last = earliest > last ? earliest : last + 1n;
    return String(last);
  };
}

/** A moment in 2019 that every shard count up to 16 divides. */
const FOUNDING = 720_720n * 200_000n;

/** Servers were founded long ago, a millisecond apart, so that they spread over shards even on a stopped clock. */
export const nthServerId = (n: number): string => String((FOUNDING + BigInt(n)) << 22n);

export const shardOf = (serverId: string | undefined, count: number): number =>
  serverId && count > 1 ? Number((BigInt(serverId) >> 22n) % BigInt(count)) : 0;
