import { controlId } from './control-ids.ts';
import { codeBlock, plain } from './markdown.ts';
import { button, COLORS, type Message, rows } from './message.ts';

export function renderFortune(fortune: string): Message {
  return { embeds: [{ color: COLORS.brand, title: '🔮 Here is your description', description: plain(fortune) }] };
}

/** With a draft's id, the clue can be put to the channel. */
export function renderClue(clue: string, pendingId: string | null): Message {
  const challenge =
    pendingId === null ? [] : [button(controlId('challenge', pendingId), 'Challenge the channel', 'primary')];
  return {
    embeds: [{ color: COLORS.race, title: 'Your clue', description: codeBlock(clue) }],
    components: rows(challenge),
  };
}
