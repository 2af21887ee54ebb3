import type { Context } from '../src/discord/command.ts';
import { hasRole, managesServer } from '../src/discord/members.ts';
import { USUAL_ROUNDS } from '../src/engine/game.ts';
import type { Puzzle } from '../src/engine/puzzle.ts';
import { accept, type Result, refuse } from '../src/engine/result.ts';
import type { Mode } from '../src/engine/state.ts';
import { WHOLE_BANK } from '../src/puzzles/dealer.ts';
import { BANK_NAME, parsePackName } from '../src/puzzles/pack-name.ts';
import type { AnyRefusal } from '../src/render/refusals.ts';
import { packNames } from '../src/store/packs.ts';
import type { Source } from '../src/store/seen.ts';
import { isDm } from '../src/store/shards.ts';

/** A game as a member asks for it. What is left out comes from the server's settings. */
export interface Wish {
  mode: Mode;
  rounds?: number | null;
  solo?: boolean | null;
  pack?: string | null;
  category?: string | null;
  /** The member's own, for the others to solve. */
  puzzle?: Puzzle;
}

/** Every way of starting a game comes through here. True if the game began. */
export async function startGame(context: Context, wish: Wish): Promise<boolean> {
  const { reply, games, boards, servers, serverId, trigger, actor } = context;
  const { mode, puzzle } = wish;
  const bar = barToStarting(context, puzzle !== undefined);
  const source = bar ? refuse(bar) : await sourceOf(context, wish);
  if (!source.ok) {
    await reply.refuse(source.refusal);
    return false;
  }

  const { turnMs } = servers.settings(serverId);
  const rules = { mode, rounds: wish.rounds ?? USUAL_ROUNDS[mode], solo: wish.solo ?? false, turnMs, ...source.value };
  const started = await games.start(trigger, { starter: actor, rules, puzzle });
  if (started.ok) {
    await boards.post(reply, started.value.live);
  } else if (started.refusal.code === 'running') {
    await reply.refuse({ code: 'running', link: await boards.link(started.refusal.live) });
  } else if (started.refusal.code !== 'repeat') {
    await reply.refuse(started.refusal);
  }
  return started.ok;
}

export function barToStarting(
  { interaction, actor, servers, serverId }: Context,
  ownPhrase: boolean,
): AnyRefusal | null {
  const { starterRole, ownPhrases } = servers.settings(serverId);
  if (ownPhrase && isDm(serverId)) return { code: 'nobody-else' };
  if (ownPhrase && !ownPhrases) return { code: 'no-own-phrases' };
  if (starterRole === null || actor.moderator || managesServer(interaction) || hasRole(interaction, starterRole))
    return null;
  return { code: 'needs-role', role: starterRole };
}

/** All that a `pack` option can name. */
export async function packChoices({ db, serverId }: Context): Promise<string[]> {
  return [BANK_NAME, ...(await packNames(db, serverId))];
}

/** The pack that a `pack` option means, and its categories. */
export async function choosePack(
  { dealer, servers, serverId }: Context,
  typed: string | null,
): Promise<Result<{ pack: string | null; categories: string[] }, AnyRefusal>> {
  const name = typed ?? servers.settings(serverId).defaultPack ?? BANK_NAME;
  const pack = name.trim().toLowerCase() === BANK_NAME ? null : (parsePackName(name) ?? '');
  const categories = await dealer.categories(serverId, pack);
  return categories ? accept({ pack, categories }) : refuse({ code: 'no-pack', name });
}

async function sourceOf(
  context: Context,
  { puzzle, pack, category: typed }: Wish,
): Promise<Result<Source, AnyRefusal>> {
  if (puzzle) return accept(WHOLE_BANK);
  const chosen = await choosePack(context, pack ?? null);
  if (!chosen.ok) return chosen;
  if (!typed) return accept({ pack: chosen.value.pack, category: null });
  const { categories } = chosen.value;
  const category =
    categories.find((name) => name === typed) ??
    categories.find((name) => name.toLowerCase() === typed.trim().toLowerCase());
  return category ? accept({ pack: chosen.value.pack, category }) : refuse({ code: 'no-category', name: typed });
}
