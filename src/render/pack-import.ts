import type { Language } from '../languages/language.ts';
import { PACK_LIMITS } from '../puzzles/pack/limits.ts';
import type { Skipped } from '../puzzles/pack/problems.ts';
import type { Imported, ImportRefusal } from '../puzzles/packs.ts';
import { controlId } from './control-ids.ts';
import { excerpt, plain } from './markdown.ts';
import { button, COLORS, type Message, notice, warning } from './message.ts';
import { describePackRefusal, describeSkipped } from './pack-problems.ts';
import { renderRefusal } from './refusals.ts';

const SKIPPED_SHOWN = 8;
/** They are worded on the thread that serves every channel. */
const SKIPPED_ATTACHED = 10_000;

export function renderImportRefusal(language: Language, refusal: ImportRefusal): Message {
  switch (refusal.code) {
    case 'too-many-packs':
      return renderRefusal(language, { code: refusal.code, limit: PACK_LIMITS.packs });
    case 'download-failed':
    case 'expired':
    case 'worker-busy':
    case 'worker-stopped':
      return renderRefusal(language, { code: refusal.code });
    default:
      return warning(language.say('import-refused', { reason: excerpt(describePackRefusal(language, refusal), 1000) }));
  }
}

export function renderImport(language: Language, { name, taken, skipped, asks }: Imported, id: string): Message {
  const pack = { name: plain(name), typed: name, size: taken };
  const buttons = [
    button(controlId('replace-pack', id), language.say('import-replace'), 'danger'),
    button(controlId('cancel'), language.say('button-cancel')),
  ];
  const done = asks
    ? notice(language.say('import-ask-replace', pack), ...buttons)
    : notice(language.say('import-done', pack));
  return withSkipped(language, taken > 0 ? done : warning(language.say('import-empty')), skipped);
}

function withSkipped(language: Language, message: Message, skipped: readonly Skipped[]): Message {
  if (skipped.length === 0) return message;
  const lines = skipped.slice(0, SKIPPED_ATTACHED).map((line) => describeSkipped(language, line));
  const shown = lines.slice(0, SKIPPED_SHOWN).map((line) => excerpt(line, 240));
  const more = lines.length > SKIPPED_SHOWN;
  if (more) shown.push(language.say('skipped-attached'));
  if (skipped.length > lines.length) lines.push(language.say('skipped-more', { count: skipped.length - lines.length }));
  const title = language.say('skipped-title', { count: skipped.length });
  const file = { name: 'skipped-lines.txt', contentType: 'text/plain', data: Buffer.from(`${lines.join('\n')}\n`) };
  const report = { color: COLORS.refusal, title, description: shown.join('\n') };
  return { ...message, embeds: [...(message.embeds ?? []), report], files: more ? [file] : [] };
}
