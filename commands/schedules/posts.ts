import { closedBecause } from '../../src/discord/api.ts';
import type { Services } from '../../src/discord/command.ts';
import { postOnce } from '../../src/discord/post-once.ts';
import { PARTY_MODE, type Rules } from '../../src/engine/index.ts';
import { sourceNow } from '../../src/features/packs/packs.ts';
import { inServer } from '../../src/features/request.ts';
import { type Outcome, RETRY_MS } from '../../src/features/schedules/scheduler.ts';
import { isUnderWay, occasionOf, type Schedule, TOO_LATE_MS } from '../../src/features/schedules/schedules.ts';
import { reserveDaily } from '../../src/features/secrets.ts';
import { MINUTE_MS } from '../../src/features/servers/calendar.ts';
import { rulesFor } from '../../src/features/servers/settings.ts';
import { factsOf } from '../../src/languages/folders.ts';
import { type LiveGame, unprompted } from '../../src/live/game-map.ts';
import { BANK_NAME } from '../../src/puzzles/pack-name.ts';
import { type Message, notice } from '../../src/render/message/index.ts';
import { renderPartyMoved, renderPartySoon } from '../../src/render/schedules.ts';

type Delay = 'party-off' | 'party-called-off' | 'party-waits';

/** How long a party waits for a busy channel. */
const PATIENCE_MS = 15 * MINUTE_MS;
/** A retry shares a slow first post. Queued behind one that failed, it would show a game that was taken back. */
const announcing = new WeakMap<LiveGame, Promise<string>>();

export function takeStep(services: Services, schedule: Schedule): Promise<Outcome> {
  return attempt(services, schedule).catch((error) => closedBecause(error) ?? Promise.reject(error));
}

async function attempt(services: Services, schedule: Schedule): Promise<Outcome> {
  const { serverId, plan, step } = schedule;
  const server = inServer(services, serverId);
  const send = (message: Message): Promise<string | null> => post(services, schedule, step, message);
  if (plan.kind === 'daily') return services.cards.postDaily(schedule, send).then(() => 'done');

  const asked = { pack: plan.pack ?? services.servers.settings(serverId).defaultPack, category: plan.category ?? null };
  const { pack, category, language } = await sourceNow(server, asked);
  if (!pack && plan.pack && plan.pack !== BANK_NAME) {
    if (step === 'start') await tell(services, schedule, 'party-off');
    return 'no-pack';
  }
  if (step === 'post') return send(renderPartySoon(server.publicLanguage, plan.ping ?? null)).then(() => 'done');
  const choices = { pack, category, alphabet: factsOf(language).alphabet };
  return startParty(services, schedule, { ...choices, ...(plan.rounds && { rounds: plan.rounds }) });
}

async function startParty(services: Services, schedule: Schedule, choices: Partial<Rules>): Promise<Outcome> {
  const { games, servers, clock, isOnline } = services;
  const { serverId, plan, dueAt, claimedAt } = schedule;
  const live = hasStarted(services, schedule) ? games.get(plan.channelId) : undefined;
  // A crash can come between saving the game and learning of its board.
  if (live) return live.saved.messageId === null ? announce(services, schedule, live) : 'done';
  if (clock.now() > dueAt + TOO_LATE_MS) return tell(services, schedule, 'party-off');
  if (!isOnline(serverId)) return 'later';
  await reserveDaily(inServer(services, serverId));
  const rules = rulesFor(servers.settings(serverId), PARTY_MODE, choices);
  const trigger = unprompted(occasionOf(schedule), serverId, plan.channelId);
  const started = await games.start(trigger, { starter: null, rules });
  if (started.ok) return announce(services, schedule, started.value.live);
  if (started.refusal.code === 'repeat') return 'done';
  if (clock.now() >= dueAt + PATIENCE_MS) return tell(services, schedule, 'party-called-off');
  const isFirstTry = clock.now() < (claimedAt ?? 0) + RETRY_MS;
  if (isFirstTry && started.refusal.code === 'running') await tell(services, schedule, 'party-waits');
  return 'later';
}

async function announce(services: Services, schedule: Schedule, live: LiveGame): Promise<Outcome> {
  // If there is no telling whether the board is out, a second is better than no party.
  const send = async (board: Message): Promise<string> =>
    (await post(services, schedule, 'board', board)) ?? services.api.post(schedule.plan.channelId, board);
  if (!announcing.has(live)) announcing.set(live, services.boards.announce(live, send));
  const announced = await announcing.get(live)?.finally(() => announcing.delete(live));
  return announced === 'posted' ? 'done' : announced === 'gone' || announced === 'forbidden' ? announced : 'later';
}

/** Whether a channel has been told of a party that has yet to start. */
export function isPromised(services: Services, old: Schedule): boolean {
  return old.plan.kind === 'party' && isUnderWay(old, services.clock.now()) && !hasStarted(services, old);
}

function hasStarted({ games }: Services, schedule: Schedule): boolean {
  return games.get(schedule.plan.channelId)?.saved.game.id === occasionOf(schedule);
}

/** Tells a party's channel why it is not starting. */
export async function tell(services: Services, schedule: Schedule, news: Delay): Promise<'done'> {
  await post(services, schedule, news, notice(services.servers.language(schedule.serverId).say(news)));
  return 'done';
}

/** Tells a channel that expects a party where and when that now is. The manager's answer does not wait for it. */
export function tellMoved({ api, servers, tasks }: Services, party: Schedule, channelId = party.plan.channelId): void {
  void tasks.track(api.post(channelId, renderPartyMoved(servers.language(party.serverId), party)));
}

function post(services: Services, schedule: Schedule, what: string, message: Message): Promise<string | null> {
  const [key, firstTriedAt] = [[occasionOf(schedule), what].join(), schedule.claimedAt ?? services.clock.now()];
  return postOnce(services, { channelId: schedule.plan.channelId, key, firstTriedAt }, message);
}
