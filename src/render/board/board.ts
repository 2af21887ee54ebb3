import type { APIEmbed } from 'discord.js';
import type { GridView, Rules, SeatNumber, View } from '../../engine/index.ts';
import { isStartersOwn, seatAt, sitterOf } from '../../engine/index.ts';
import { boardIds, excerpt, joinLines, type Message, picture, plain, type Row, type Upload } from '../message/index.ts';
import { tallyIn } from '../party/party.ts';
import { canDraw, drawBoard } from '../pictures/index.ts';
import { lookOf } from '../rounds/index.ts';
import { BUTTONS_A_ROW } from './controls.ts';
import { actName, barePlayerName, firstFew, languageIn, modeName, nameOf } from './names.ts';
import { patter } from './patter.ts';
import { finalStandings, usualScores } from './scores.ts';
import { spokenBoard } from './spoken-board.ts';
import { cardNamesEveryone, STANDINGS_FILE, standingsPicture } from './standings.ts';
import { textBoard } from './text-board.ts';

const MOST_SCORES = 10;

/** The words and controls round a board. */
export interface Frame {
  heading: string;
  lines: string[];
  components: Row[];
  /** The wheel turns under the tiles. */
  isTurning?: boolean;
}

/** A game as its one message. */
export function renderBoard(view: View, pictures: boolean): Message {
  return framed(view, pictures, { heading: heading(view), lines: linesOf(view), components: controls(view, 'move') });
}

/** What just happened, and what can be done now. */
export function linesOf(view: View, tip = (line: string): string => line): string[] {
  return [patter(view), ...lookOf(view.stage).prompt(view, view.stage, tip)];
}

export function controls(view: View, route: string): Row[] {
  return lookOf(view.stage).controls(view, view.stage, boardIds(route, view));
}

export function scores(view: View): string[] {
  const lines = lookOf(view.stage).scores?.(view, view.stage) ?? usualScores(view);
  return firstFew(languageIn(view), lines, MOST_SCORES);
}

/** The same board posted afresh for a player who seems to have missed their turn. */
export function renderNudge(view: View, board: Message, seat: SeatNumber): Message {
  // A team is named, and not pinged: it may have 25 members.
  const id = seatAt(view, seat).team === null ? sitterOf(view, seat).id : undefined;
  const isLastChance = seatAt(view, seat).timeouts > 0 && 'purses' in view.stage;
  const mention = id ? `<@${id}>` : nameOf(view, seat);
  return { ...board, content: languageIn(view).say(isLastChance ? 'nudge-last' : 'nudge', { mention }), ping: id };
}

/** What is left of a board once a newer one is posted. */
export function renderShrunk(rules: Rules): Message {
  return { content: `-# ${languageIn({ rules }).say('board-moved')}` };
}

/**
 * A phone shows the bottom of a message, and an embed puts its picture under its words. So the first embed runs from
 * what may scroll away down to the tiles, and the second holds the news and the turn, next to the controls.
 */
export function framed(view: View, pictures: boolean, frame: Frame): Message {
  const { heading, lines, components } = frame;
  const { say } = languageIn(view);
  const grid = view.stage.grid;
  const file = pictures ? pictureOf(view, grid, frame) : null;
  const showsCard = file?.name === STANDINGS_FILE;
  const color = lookOf(view.stage).color(view.stage);
  // Users' text stays out of titles, where some apps draw its escapes as typed.
  const about = grid && !showsCard && aboutPuzzle(view, grid);
  const scoreLines = showsCard && cardNamesEveryone(view) ? [] : scores(view);
  const description = joinLines(...scoreLines, about, grid && !file && textBoard(grid.faces)) || undefined;
  const top: APIEmbed = { color, author: { name: heading }, description };
  if (file) top.image = { url: `attachment://${file.name}` };
  if (grid && grid.called.length > 0 && !('answer' in grid)) {
    top.footer = { text: say('used-letters', { letters: grid.called.toSorted(languageIn(view).compare).join(' ') }) };
  }
  return {
    embeds: [top, { color, description: joinLines(...lines) || undefined }],
    components,
    files: file ? [file] : [],
    asText() {
      return framed(view, false, frame).embeds;
    },
  };
}

export function aboutPuzzle(view: View, { category, author }: GridView): string {
  const { say } = languageIn(view);
  const parts = [
    category && say('category', { category: plain(category) }),
    author && say('by-author', { name: excerpt(author, 20) }),
  ];
  return parts.filter(Boolean).join(' · ');
}

/** An embed's author line takes no markdown, so a name needs no escaping there. */
export function heading(view: View): string {
  const { stage, rules, act } = view;
  if (finalStandings(view).length > 0) return languageIn(view).say('final-standings');
  const name = act && stage.kind !== 'over' ? actName(view, act) : modeName(view);
  if (view.starter === null || !(isStartersOwn(view) || rules.solo)) return name;
  const placeholders = { act: name, name: barePlayerName(view, view.starter) };
  return languageIn(view).say(isStartersOwn(view) ? 'heading-hosted' : 'heading-solo', placeholders);
}

function pictureOf(view: View, grid: GridView | null, { components, isTurning }: Frame): Upload | null {
  if (finalStandings(view).length > 0) return standingsPicture(view);
  if (!grid || !canDraw(grid.faces)) return null;
  const { stage, news } = view;
  // On a phone, a second row of vowels needs the wheel's height. The news still says what was spun.
  const isFinalSpin = stage.kind === 'final' && news.some(({ type }) => type === 'spun');
  const hasRoom = components.length <= 2 || (isFinalSpin && view.rules.alphabet.vowels.length <= BUTTONS_A_ROW);
  const data = drawBoard(languageIn(view), {
    faces: grid.faces,
    fresh: grid.fresh,
    solved: (news.some((event) => event.type === 'solved') || tallyIn(view).right.length > 0) && 'answer' in grid,
    category: grid.category,
    wheel: isTurning ? 'turning' : (hasRoom && lookOf(stage).wheel?.(view, stage)) || null,
  });
  return picture('board.png', data, spokenBoard(languageIn(view), grid.faces));
}
