import type { Command } from '../../src/discord/command.ts';
import { notice } from '../../src/render/message.ts';
import { board } from './board.ts';
import { daily } from './daily.ts';
import { forget } from './forget.ts';
import { help } from './help.ts';
import { host } from './host.ts';
import { leaderboard } from './leaderboard.ts';
import { begin, guess, join, leave, mystery, solve, spin, stop } from './moves.ts';
import { night } from './night.ts';
import { useBoard } from './playing.ts';
import { practice } from './practice.ts';
import { start } from './start.ts';
import { stats } from './stats.ts';

export const wheel: Command = {
  name: 'wheel',
  // biome-ignore format: starting, playing, and the rest
  subcommands: [
    start, host, night,
    join, begin, spin, guess, solve, mystery, board, leave, stop,
    daily, practice, stats, leaderboard, forget, help,
  ],
  // Every board's controls, and every question's Cancel, whichever command brought them.
  controls: { move: useBoard, cancel: ({ reply, language }) => reply.update(notice(language.say('cancelled'))) },
};
