import { POINTS } from '../engine/rounds/classic.ts';
import type { OverView, View } from '../engine/view.ts';
import { framed } from './board.ts';
import { boardIds, controlId } from './control-ids.ts';
import { controls } from './controls.ts';
import { count, countdown, plain } from './markdown.ts';
import { button, COLORS, type Message, rows } from './message.ts';
import { patter } from './patter.ts';
import { hearts } from './prompts.ts';

export interface DailyView {
  view: View;
  day: string;
  streak: number;
  nextAt: number;
}

const dates = new Intl.DateTimeFormat('en-US', { dateStyle: 'long', timeZone: 'UTC' });

export function renderDaily({ view, day, streak, nextAt }: DailyView, pictures: boolean): Message {
  const { stage } = view;
  const heading = headingOf(day);
  if (stage.kind !== 'over') {
    const points = stage.kind === 'classic' ? hearts(stage.points) : '';
    const lines = [patter(view), points, 'Only you see this. If you dismiss it, `/wheel daily` brings it back.'];
    return framed(view, pictures, { heading, lines, components: controls(view, boardIds('daily', view)) });
  }
  const lines = [
    stage.winners.length > 0 ? '### 🏆 Solved!' : '### Not today',
    `The answer: **${plain(stage.board?.answer ?? '')}**`,
    summary(stage, streak),
    `The next puzzle comes ${countdown(nextAt)}.`,
  ];
  return framed(view, pictures, {
    heading,
    lines,
    components: rows([button(controlId('share', day), 'Share result', 'primary')]),
  });
}

/** Hits and misses only: no letter, length or category. */
export function renderShare(name: string, day: string, result: OverView, streak: number): Message {
  const verdict = result.winners.length > 0 ? 'solved it' : 'was stumped';
  const description = `**${plain(name)}** ${verdict}.\n${summary(result, streak)}`;
  return {
    embeds: [
      {
        color: COLORS.gold,
        author: { name: headingOf(day) },
        description,
        footer: { text: 'Play it with /wheel daily' },
      },
    ],
  };
}

function headingOf(day: string): string {
  return `Daily puzzle · ${dates.format(new Date(day))}`;
}

function summary({ trail }: OverView, streak: number): string {
  const points = POINTS - trail.filter((hit) => !hit).length;
  const squares = trail.map((hit) => (hit ? '🟩' : '🟥')).join('');
  return `${squares}\n${points}/${POINTS} points${streak > 0 ? ` · 🔥 ${count(streak, 'day')} in a row` : ''}`;
}
