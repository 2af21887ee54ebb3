import type { Language } from '../languages/language.ts';
import { controlId } from './control-ids.ts';
import { codeBlock } from './markdown.ts';
import { button, COLORS, type Message, rows } from './message.ts';
/** With the id of its pending phrase, the clue can be put to the channel. */
export function renderClue({ say }: Language, clue: string, pendingId: string | null): Message {
  const challenge =
    pendingId === null ? [] : [button(controlId('challenge', pendingId), say('button-challenge'), 'primary')];
  return {
    embeds: [{ color: COLORS.race, title: say('clue-title'), description: codeBlock(clue) }],
    components: rows(challenge),
  };
}
