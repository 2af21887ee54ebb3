import type { APIEmbedField } from 'discord.js';
import type { Morning } from '../community/morning.ts';
import type { Plan, Schedule } from '../community/schedules.ts';
import type { Language } from '../languages/language.ts';
import { leaderLines } from './community.ts';
import { dailyHeading, playTodays } from './daily.ts';
import { plain } from './markdown.ts';
import { COLORS, type Message, notice, rows } from './message.ts';

/** From 0, for Monday. */
export function weekdayName({ code }: Language, weekday: number): string {
  // 2024 began on a Monday.
  return new Date(Date.UTC(2024, 0, 1 + weekday)).toLocaleDateString(code, { weekday: 'long', timeZone: 'UTC' });
}

export function scheduleName(language: Language, plan: Plan): string {
  const time = new Date(plan.minute * 60_000).toISOString().slice(11, 16);
  if (plan.kind === 'daily') return language.say('schedule-daily', { time });
  return language.say('schedule-party', { day: weekdayName(language, plan.weekday), time });
}

export function renderSchedules(
  language: Language,
  schedules: readonly Schedule[],
  zone: string,
  changed: boolean,
): Message {
  const { say } = language;
  if (schedules.length === 0) return notice(say('schedules-none'));
  const fields = schedules.map(({ plan, stopped, dueAt, unplayed }) => {
    const channel = plan.channelId;
    const lines = [
      stopped
        ? say(`schedule-stopped-${stopped}`, { channel, count: unplayed })
        : say('schedule-next', { channel, when: `<t:${Math.floor(dueAt / 1000)}:F>` }),
      plan.kind === 'party' && plan.ping && say('schedule-ping', { role: plan.ping }),
      plan.kind === 'party' && plan.pack && say('schedule-pack', { pack: plain(plan.pack) }),
    ];
    return { name: scheduleName(language, plan), value: lines.filter(Boolean).join('\n') };
  });
  const title = say(changed ? 'schedules-saved' : 'schedules-title');
  return { embeds: [{ color: COLORS.brand, title, fields, footer: { text: say('schedules-footer', { zone }) } }] };
}

export function renderMorning(language: Language, { day, yesterday, answer, streak, lastWeek }: Morning): Message {
  const { say, list } = language;
  const { played, solved, best } = yesterday;
  const lines = [
    answer !== null && say('morning-answer', { answer: plain(answer) }),
    answer === null && played > 0 && say('morning-answer-secret'),
    played > 0 && say('morning-solvers', { solved, played }),
    say('morning-streak', { days: streak }),
  ];
  const results = [...new Set(best.map(({ points }) => points))].map((points) => {
    const names = best.filter((result) => result.points === points).map(({ name }) => plain(name));
    return say('morning-result', { points, names: list(names) });
  });
  const fields = [
    field(say('morning-best'), results),
    field(say('morning-week-winnings'), leaderLines(language, 'winnings', lastWeek?.winnings ?? [])),
    field(say('morning-week-streaks'), leaderLines(language, 'streaks', lastWeek?.streaks ?? [])),
  ].flat();
  const heading = { author: { name: dailyHeading(language, day) }, title: say('morning-title') };
  return {
    embeds: [{ color: COLORS.gold, ...heading, description: lines.filter(Boolean).join('\n'), fields }],
    components: rows([playTodays(language)]),
  };
}

function field(name: string, lines: readonly string[]): APIEmbedField[] {
  return lines.length > 0 ? [{ name, value: lines.join('\n') }] : [];
}

export function renderPartySoon({ say }: Language, role: string | null): Message {
  const embeds = [{ color: COLORS.race, title: say('party-soon-title'), description: say('party-soon') }];
  return { embeds, ...(role && { content: `<@&${role}>`, ping: { role } }) };
}
