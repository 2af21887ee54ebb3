import type { Game } from '../../src/engine/state.ts';
import { controlsOf, type Message } from '../../src/standin/index.ts';

/** What a person can tell from a board. A board does not show all of these at once. */
export interface Sight {
  gameId?: string;
  turn?: number;
  over: boolean;
  tiles?: string;
  used?: string;
  points?: number;
  /** In seconds. */
  due?: number;
  purses?: string;
}

const sights = new WeakMap<Message, Sight | null>();

/** Null unless the message is a game's board or a daily puzzle. */
export function sightOf(message: Message): Sight | null {
  if (!sights.has(message)) sights.set(message, read(message));
  return sights.get(message) ?? null;
}

function read(message: Message): Sight | null {
  const [embed] = message.embeds;
  if (!embed?.author) return null;
  const text = embed.description ?? '';
  const [route, gameId, turn] = controlsOf(message)[0]?.custom_id?.split(':') ?? [];
  const playing = route === 'move' || route === 'daily';
  const spoken = message.attachments.find((file) => file.filename === 'board.png')?.alt?.replace(/^.*?: /, '');
  const tiles = spoken?.replaceAll('blank', '_') ?? text.match(/```(.*?)```/s)?.[1];
  const money = embed.fields?.find((field) => field.name === 'This round')?.value.match(/(?<=\*\*\$)[\d,]+/g);
  return {
    gameId: playing ? gameId : undefined,
    turn: playing ? Number(turn) : undefined,
    over: route === 'again' || route === 'share',
    tiles: tiles?.replace(/[^A-Z_]/g, ''),
    used: embed.footer?.text.replace(/^Used:| /g, ''),
    points: numberIn(text, /\*\*(\d) points?\*\*/),
    due: numberIn(text, /<t:(\d+):R>/),
    purses: money?.map((sum) => sum.replaceAll(',', '')).join(),
  };
}

/** Whether all that a board shows is true of a saved game. Worked out here, without the bot's views or rendering. */
export function shows(sight: Sight, game: Game): boolean {
  const { stage, players } = game;
  const board = stage.kind === 'lobby' ? null : stage.board;
  const solved = stage.kind === 'pause' || stage.kind === 'over';
  const faces = [...(board?.puzzle.phrase ?? '')].map((face, place) =>
    face === ' ' ? '' : solved || board?.turned.includes(place) ? face : '_',
  );
  const truth: Sight = {
    gameId: game.id,
    turn: game.turn,
    over: stage.kind === 'over',
    tiles: faces.join(''),
    used: board?.called.toSorted().join(''),
    points: stage.kind === 'classic' ? stage.points : undefined,
    // A race shows when it ends, not its next tick, and a finished daily shows when the next one comes.
    due: stage.kind === 'race' || stage.kind === 'over' ? sight.due : Math.ceil(game.deadline / 1000),
    purses: stage.kind === 'wheel' ? stage.purses.filter((_, seat) => players[seat]?.seated).join() : undefined,
  };
  const known = new Map(Object.entries(truth));
  return Object.entries(sight).every(([name, value]) => value === undefined || value === known.get(name));
}

function numberIn(text: string, pattern: RegExp): number | undefined {
  const digits = text.match(pattern)?.[1];
  return digits === undefined ? undefined : Number(digits);
}
