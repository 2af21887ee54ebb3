import { ChannelType } from 'discord.js';
import type { Command, Context, Option } from '../../src/discord/command.ts';
import { MODES, PARTY_MODE, type Result } from '../../src/engine/index.ts';
import { stocksOf } from '../../src/features/packs/stock.ts';
import type { Plan } from '../../src/features/schedules/schedules.ts';
import { parseTime, removeSchedule, schedulesOf, setSchedule } from '../../src/features/schedules/schedules.ts';
import type { Language } from '../../src/languages/language.ts';
import { type AnyRefusal, notice } from '../../src/render/message/index.ts';
import { renderSchedules, scheduleName, weekdayName } from '../../src/render/schedules.ts';
import { start } from '../games/start.ts';
import { PACK } from '../options.ts';
import { dailyPlan, partyPlan, WEEKDAYS } from './plans.ts';
import { isPromised, takeStep, tell, tellMoved } from './posts.ts';

const CHANNEL: Option = {
  type: 'channel',
  required: true,
  channel_types: [ChannelType.GuildText, ChannelType.GuildAnnouncement, ChannelType.GuildVoice],
};
const TIME: Option = { type: 'string', required: true, max_length: 20 };

async function show(context: Context, changed: boolean): Promise<void> {
  const { reply, language, servers, serverId } = context;
  const [schedules, stocks] = [await schedulesOf(context), await stocksOf(context)];
  const zone = servers.settings(serverId).timeZone;
  await reply.privately(renderSchedules(language, { schedules, stocks, zone }, changed));
}

async function save(context: Context, wanted: Result<Plan, AnyRefusal>): Promise<void> {
  const { servers, serverId, reply } = context;
  if (!wanted.ok) return reply.refuse(wanted.refusal);
  const plan = wanted.value;
  const replaced = await setSchedule(context, plan);
  if (!replaced.ok) return reply.refuse(replaced.refusal);
  const old = replaced.value;
  if (old && isPromised(context, old) && old.plan.channelId !== plan.channelId)
    tellMoved(context, { ...old, plan }, old.plan.channelId);
  if (plan.kind === 'daily') await servers.configure(serverId, { suggested: true });
  await show(context, true);
}

const daily: Command = {
  name: 'daily',
  options: { channel: CHANNEL, time: TIME, ping: { type: 'role' } },
  run: (context) => save(context, dailyPlan(context)),
};

const party: Command = {
  name: 'party',
  options: {
    channel: CHANNEL,
    day: {
      type: 'string',
      required: true,
      choices: WEEKDAYS,
      nameChoice: (language, day) => weekdayName(language, WEEKDAYS.indexOf(day)),
    },
    time: TIME,
    ping: { type: 'role' },
    pack: PACK,
    rounds: { type: 'integer', min_value: 1, max_value: MODES[PARTY_MODE].rounds?.most },
    category: { type: 'string', autocomplete: true },
  },
  run: async (context) => save(context, await partyPlan(context)),
  suggest: start.suggest,
};

/** Whether a text such as "daily", "8pm" or "friday 20:00" describes a schedule. */
function describes(language: Language, typed: string, plan: Plan): boolean {
  const [, words = '', time] = typed.toLowerCase().match(/^(\D*)(.*)$/s) ?? [];
  const name = scheduleName(language, plan).toLowerCase();
  return words.split(/\s/).every((word) => name.includes(word)) && (!time || parseTime(time) === plan.minute);
}

const stop: Command = {
  name: 'stop',
  options: { which: { type: 'string', required: true, autocomplete: true, max_length: 100 } },

  async run(context) {
    const { interaction, reply, language } = context;
    const typed = interaction.options.getString('which', true);
    const [found, another] = (await schedulesOf(context)).filter(
      ({ name, plan }) => name === typed.trim().toLowerCase() || describes(language, typed, plan),
    );
    if (!found || another) return reply.refuse({ code: 'no-schedule', name: typed });
    await removeSchedule(context, found.name);
    const lines = [language.say('schedule-removed', { schedule: scheduleName(language, found.plan) })];
    if (isPromised(context, found)) {
      void context.tasks.track(tell(context, found, 'party-off'));
      lines.push(language.say('schedule-party-off', { channel: found.plan.channelId }));
    }
    await reply.privately(notice(lines.join('\n')));
  },

  async suggest(context) {
    const { interaction, language } = context;
    const typed = interaction.options.getFocused().trim().toLowerCase();
    return (await schedulesOf(context))
      .filter(
        ({ plan }) => describes(language, typed, plan) || scheduleName(language, plan).toLowerCase().includes(typed),
      )
      .map(({ name, plan }) => ({ value: name, name: scheduleName(language, plan) }));
  },
};

export const schedule: Command = {
  name: 'schedule',
  subcommands: [daily, party, { name: 'list', run: (context) => show(context, false) }, stop],
  watch: (services) => services.scheduler.start((due) => takeStep(services, due)),
};
