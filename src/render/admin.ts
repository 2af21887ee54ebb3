import { english } from '../languages/language.ts';
import { PACK_LIMITS } from '../puzzles/pack/limits.ts';
import type { Skipped } from '../puzzles/pack/problems.ts';
import type { Imported, ImportRefusal } from '../puzzles/packs.ts';
import { controlId } from './control-ids.ts';
import { count, excerpt, plain } from './markdown.ts';
import { button, COLORS, type Message, notice, type Upload, warning } from './message.ts';
import { describePackRefusal, describeSkipped } from './pack-problems.ts';
import { renderRefusal } from './refusals.ts';

const SKIPPED_SHOWN = 8;
/** Discord takes files of up to 10 MiB. */
const REPORT_BYTES = 9 * 2 ** 20;

export const BAD_PACK_NAME = warning(
  'A pack’s name is up to 32 letters, digits, spaces, hyphens, underscores or apostrophes, and is not “bank”. Choose another.',
);
const TOO_MANY_PACKS = warning(
  `A server can have ${PACK_LIMITS.packs} packs. Remove one with \`/wheel-admin pack remove\`.`,
);
const DOWNLOAD_FAILED = warning(
  'The file could not be fetched from Discord, so nothing was imported. Upload it again.',
);

export function renderImportRefusal(refusal: ImportRefusal): Message {
  switch (refusal.code) {
    case 'too-many-packs':
      return TOO_MANY_PACKS;
    case 'download-failed':
      return DOWNLOAD_FAILED;
    case 'expired':
    case 'worker-busy':
    case 'worker-stopped':
      return renderRefusal(english(), { code: refusal.code });
    default:
      return warning(`Nothing was imported. ${excerpt(describePackRefusal(refusal), 1000)}`);
  }
}

export function renderImport({ name, taken, skipped, asks }: Imported, id: string): Message {
  if (asks) return askToReplace(name, taken, skipped, id);
  if (taken === 0)
    return withSkipped(warning('Nothing was imported: the file has no usable puzzle. Put one on each line.'), skipped);
  return withSkipped(
    notice(`Took **${count(taken, 'puzzle')}** into **${plain(name)}**. Play them with \`/wheel start pack:${name}\`.`),
    skipped,
  );
}

function askToReplace(name: string, taken: number, skipped: readonly Skipped[], pendingId: string): Message {
  const question = notice(
    `There is a pack called **${plain(name)}** already. Replace it with the **${count(taken, 'puzzle')}** in this file?`,
    button(controlId('replace-pack', pendingId), 'Replace', 'danger'),
    button(controlId('cancel'), 'Cancel'),
  );
  return withSkipped(question, skipped);
}

function withSkipped(message: Message, skipped: readonly Skipped[]): Message {
  if (skipped.length === 0) return message;
  const lines = skipped.slice(0, SKIPPED_SHOWN).map((line) => excerpt(describeSkipped(line), 240));
  const more = skipped.length > SKIPPED_SHOWN;
  const report = {
    color: COLORS.refusal,
    title: `Skipped ${count(skipped.length, 'line')}`,
    description: [...lines, ...(more ? ['The attached file lists them.'] : [])].join('\n'),
  };
  return { ...message, embeds: [...(message.embeds ?? []), report], files: more ? [reportFile(skipped)] : [] };
}

function reportFile(skipped: readonly Skipped[]): Upload {
  const lines: string[] = [];
  let bytes = 0;
  for (const line of skipped) {
    const text = describeSkipped(line);
    bytes += Buffer.byteLength(text) + 1;
    if (bytes > REPORT_BYTES) {
      lines.push(
        `${count(skipped.length - lines.length, 'more line')} did not fit here. "wheelhouse pack check" lists them all.`,
      );
      break;
    }
    lines.push(text);
  }
  return { name: 'skipped-lines.txt', contentType: 'text/plain', data: Buffer.from(`${lines.join('\n')}\n`) };
}

export function renderExport(name: string, size: number, data: Buffer): Message {
  const file = {
    name: `${name.replace(/[^a-z0-9]+/g, '-').replace(/^-|-$/g, '') || 'pack'}.csv`,
    contentType: 'text/csv',
    data,
  };
  return { ...notice(`Here are the ${count(size, 'puzzle')} of **${plain(name)}**.`), files: [file] };
}

export function renderPacks(packs: readonly { name: string; size: number }[], defaultPack: string | null): Message {
  if (packs.length === 0) return notice('This server has no packs yet. Add one with `/wheel-admin pack import`.');
  const lines = packs.map(
    ({ name, size }) => `**${plain(name)}**: ${count(size, 'puzzle')}${name === defaultPack ? ' (the default)' : ''}`,
  );
  return {
    embeds: [
      { color: COLORS.brand, title: `Packs (${packs.length}/${PACK_LIMITS.packs})`, description: lines.join('\n') },
    ],
  };
}

export function askToRemove(name: string, size: number): Message {
  return notice(
    `Remove **${plain(name)}** and its ${count(size, 'puzzle')}? This cannot be undone; \`/wheel-admin pack export\` saves a copy.`,
    button(controlId('remove-pack', name), 'Remove', 'danger'),
    button(controlId('cancel'), 'Cancel'),
  );
}

export function renderRemoved(name: string): Message {
  return notice(`Removed **${plain(name)}**.`);
}
