import { z } from 'zod';
import { distinct } from './errors.ts';

// biome-ignore lint/complexity/useRegexLiterals: the compiler's target predates the v flag
const EMOJI = new RegExp('^(?:\\p{RGI_Emoji}|\\p{Extended_Pictographic}\\uFE0F?|\\p{Regional_Indicator})$', 'v');

const text = (max: number): z.ZodString => z.string().min(1).max(max);
const id = z.int().min(0).optional();
const flag = z.boolean().optional();
const customId = text(100);

const emoji = z
  .strictObject({ id: z.string().nullish(), name: z.string().nullish(), animated: flag })
  .refine((given) => given.id || EMOJI.test(given.name ?? ''), 'Invalid emoji');

const LINK = 5;
const button = z
  .strictObject({
    type: z.literal(2),
    id,
    style: z.int().min(1).max(LINK),
    label: text(80).optional(),
    emoji: emoji.optional(),
    custom_id: customId.optional(),
    url: z.url().max(512).optional(),
    disabled: flag,
  })
  .refine((given) => given.label?.trim() || given.emoji, 'A button needs a label or an emoji')
  .refine(
    (given) => (given.style === LINK ? given.url && !given.custom_id : given.custom_id && !given.url),
    'A link button has a url, any other a custom_id, and none has both',
  );

const option = z.strictObject({
  label: text(100),
  value: text(100),
  description: z.string().max(100).optional(),
  emoji: emoji.optional(),
  default: flag,
});
const options = (min: number, max: number): z.ZodType<z.infer<typeof option>[]> =>
  z
    .array(option)
    .min(min)
    .max(max)
    .refine((list) => distinct(list.map((each) => each.value)), 'The specified option value is already used');

const picker = (max: number) => ({
  id,
  custom_id: customId,
  min_values: z.int().min(0).max(max).optional(),
  max_values: z.int().min(1).max(max).optional(),
  required: flag,
});
const selectFields = { ...picker(25), placeholder: z.string().max(150).optional(), disabled: flag };

const select = z
  .strictObject({ type: z.literal(3), ...selectFields, options: options(1, 25) })
  .refine((given) => (given.min_values ?? 1) <= (given.max_values ?? 1), 'min_values exceeds max_values')
  .refine((given) => (given.max_values ?? 1) <= given.options.length, 'max_values exceeds the number of options');

const entitySelect = z.strictObject({
  type: z.literal([5, 6, 7, 8]),
  ...selectFields,
  default_values: z.array(z.unknown()).max(25).optional(),
  channel_types: z.array(z.int()).optional(),
});

const row = z.strictObject({
  type: z.literal(1),
  id,
  components: z
    .array(z.discriminatedUnion('type', [button, select, entitySelect]))
    .min(1)
    .max(5)
    .refine((list) => list.length === 1 || list.every((each) => each.type === 2), 'A select needs a row to itself'),
});

const textDisplay = z.strictObject({ type: z.literal(10), id, content: text(4000) });
const media = z.looseObject({ url: text(2048) });
const picture = { media, description: z.string().max(1024).nullish(), spoiler: flag };
const section = z.strictObject({
  type: z.literal(9),
  id,
  components: z.array(textDisplay).min(1).max(3),
  accessory: z.discriminatedUnion('type', [button, z.strictObject({ type: z.literal(11), id, ...picture })]),
});
const blocks = [
  row,
  section,
  textDisplay,
  z.strictObject({ type: z.literal(12), id, items: z.array(z.strictObject(picture)).min(1).max(10) }),
  z.strictObject({ type: z.literal(13), id, file: media, spoiler: flag }),
  z.strictObject({ type: z.literal(14), id, divider: flag, spacing: z.literal([1, 2]).optional() }),
] as const;
const container = z.strictObject({
  type: z.literal(17),
  id,
  components: z.array(z.discriminatedUnion('type', blocks)).min(1),
  accent_color: z.int().min(0).max(0xffffff).nullish(),
  spoiler: flag,
});

export const component = z.discriminatedUnion('type', [...blocks, container]);

const textInput = z
  .strictObject({
    type: z.literal(4),
    id,
    custom_id: customId,
    style: z.literal([1, 2]),
    min_length: z.int().min(0).max(4000).optional(),
    max_length: z.int().min(1).max(4000).optional(),
    required: flag,
    value: z.string().max(4000).optional(),
    placeholder: z.string().max(100).optional(),
  })
  .refine((given) => (given.min_length ?? 0) <= (given.max_length ?? 4000), 'min_length exceeds max_length')
  .refine((given) => (given.value ?? '').length <= (given.max_length ?? 4000), 'The value exceeds max_length');

const input = z
  .discriminatedUnion('type', [
    textInput,
    select,
    entitySelect,
    z.strictObject({ type: z.literal(19), ...picker(10), file_types: z.array(z.string()).max(10).optional() }),
    z.strictObject({ type: z.literal(21), id, custom_id: customId, options: options(2, 10), required: flag }),
    z.strictObject({ type: z.literal(22), ...picker(10), options: options(1, 10) }),
    z.strictObject({ type: z.literal(23), id, custom_id: customId, default: flag }),
  ])
  .refine((given) => !('disabled' in given && given.disabled), 'Nothing in a modal may be disabled')
  .refine(
    (given) => !('min_values' in given && given.min_values === 0 && given.required !== false),
    'A required input cannot have min_values 0',
  );

const label = z.strictObject({
  type: z.literal(18),
  id,
  label: text(45),
  description: z.string().max(100).optional(),
  component: input,
});

export const modalBody = z.strictObject({
  custom_id: customId,
  title: text(45),
  components: z
    .array(z.discriminatedUnion('type', [label, textDisplay]))
    .min(1)
    .max(5)
    .refine(
      (list) => distinct(list.map((each) => (each.type === 18 ? each.component.custom_id : undefined))),
      'Component custom id cannot be duplicated',
    ),
});

export type Button = z.infer<typeof button>;
export type Select = z.infer<typeof select>;
export type Row = z.infer<typeof row>;
export type Component = z.infer<typeof component>;
export type ModalInput = z.infer<typeof input>;
export type ModalBody = z.infer<typeof modalBody>;
export type Part = Component | Row['components'][number] | z.infer<typeof section>['accessory'];

/** Every component of a message, however deeply nested. */
export function partsOf(components: readonly Part[], found: Part[] = []): Part[] {
  for (const part of components) {
    found.push(part);
    if ('components' in part) partsOf(part.components, found);
    if ('accessory' in part) found.push(part.accessory);
  }
  return found;
}

/** The pictures and files that Components V2 point at. */
export function mediaOf(part: Part): { url: string }[] {
  if (part.type === 11) return [part.media];
  if (part.type === 12) return part.items.map((item) => item.media);
  return part.type === 13 ? [part.file] : [];
}
