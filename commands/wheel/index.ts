import type { Command } from '../../src/discord/command.ts';
import { defineCommand, delegate } from '../../src/discord/definitions.ts';
import { CANCELLED } from '../../src/render/community.ts';
import { board } from './board.ts';
import { daily } from './daily.ts';
import { forget } from './forget.ts';
import { help } from './help.ts';
import { host } from './host.ts';
import { leaderboard } from './leaderboard.ts';
import { begin, guess, join, leave, mystery, solve, spin, stop } from './moves.ts';
import { useBoard } from './playing.ts';
import { start } from './start.ts';
import { stats } from './stats.ts';

// biome-ignore format: starting, playing, and the rest
const SUBCOMMANDS = [
  start, host,
  join, begin, spin, guess, solve, mystery, board, leave, stop,
  daily, stats, leaderboard, forget, help,
];

const definition = defineCommand('wheel', 'Spin the wheel and solve puzzles with friends');
for (const subcommand of SUBCOMMANDS) definition.addSubcommand(subcommand.definition);

const { run, suggest, controls } = delegate(SUBCOMMANDS);

export const wheel: Command = {
  definition,
  run,
  suggest,
  // Every board's controls, and every question's Cancel, whichever command brought them.
  controls: { ...controls, move: useBoard, cancel: ({ reply }) => reply.update(CANCELLED) },
};
