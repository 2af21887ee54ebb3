import type { View } from '../engine/view.ts';
import type { Language } from '../languages/language.ts';
import { boardOf } from './board.ts';
import { plain } from './markdown.ts';
import { type Message, notice } from './message.ts';
import { patter } from './patter.ts';
import { prompt } from './prompts.ts';
import { scores } from './scores.ts';
import { LONGEST_SPOKEN, spokenBoard } from './spoken-board.ts';

/** All that a board shows, in the reader's language and in the order that a listener needs it, without its emoji. */
export function renderSpoken(language: Language, seen: View): Message {
  const view = { ...seen, rules: { ...seen.rules, language: language.code } };
  const { say } = language;
  const board = boardOf(view);
  const tiles = board && [
    board.category && say('category', { category: plain(board.category) }),
    plain(spokenBoard(language, board.faces, LONGEST_SPOKEN)),
    board.called.length > 0 && say('used-letters', { letters: board.called.toSorted(language.compare).join(', ') }),
  ];
  const around = [patter(view), ...prompt(view), ...scores(view)].map((line) =>
    line
      .replace(/🏦\u00a0(.*)/u, (_, money) => say('spoken-bank', { money }))
      .replace(/^(-#|###) |\p{Extended_Pictographic}\ufe0f?|[▰▱]+/gu, '')
      .trim(),
  );
  return notice([...(tiles ?? []), ...around].filter(Boolean).join('\n'));
}
