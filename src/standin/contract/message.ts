import { z } from 'zod';
import { type Component, component, partsOf } from './components.ts';
import { discordError, distinct, invalid } from './errors.ts';

export const Flag = { suppressEmbeds: 4, ephemeral: 64, loading: 128, silent: 4096, componentsV2: 32768 } as const;
export const FILE_LIMIT = 10 * 1024 * 1024;
export const REQUEST_LIMIT = 25 * 1024 * 1024;

const trimmed = (max: number): z.ZodString => z.string().trim().max(max);
const link = z
  .string()
  .max(2048)
  .regex(/^(https?|attachment):\/\/\S+$/, 'Not a well formed URL');
const snowflake = z.string().regex(/^\d{1,20}$/, 'Not a snowflake');
const picture = z.looseObject({ url: link }).nullish();
const icon = { icon_url: link.nullish(), proxy_icon_url: z.string().nullish() };

const embed = z.strictObject({
  type: z.literal('rich').optional(),
  title: trimmed(256).nullish(),
  description: trimmed(4096).nullish(),
  url: link.nullish(),
  timestamp: z.iso.datetime({ offset: true }).nullish(),
  color: z.int().min(0).max(0xffffff).nullish(),
  footer: z.strictObject({ text: trimmed(2048), ...icon }).nullish(),
  author: z.strictObject({ name: trimmed(256), url: link.nullish(), ...icon }).nullish(),
  image: picture,
  thumbnail: picture,
  fields: z
    .array(z.strictObject({ name: trimmed(256), value: trimmed(1024), inline: z.boolean().nullish() }))
    .max(25)
    .nullish(),
});
export type Embed = z.infer<typeof embed>;

function lengthOf({ title, description, footer, author, fields }: Embed): number {
  const texts = [title, description, footer?.text, author?.name, ...(fields ?? []).map((f) => f.name + f.value)];
  return texts.reduce((sum, text) => sum + (text?.length ?? 0), 0);
}

const allowedMentions = z
  .strictObject({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).nullish(),
    users: z.array(snowflake).max(100).nullish(),
    roles: z.array(snowflake).max(100).nullish(),
    replied_user: z.boolean().nullish(),
  })
  .refine(
    (given) => !given.parse?.some((kind) => kind !== 'everyone' && given[kind]?.length),
    'A type in parse is mutually exclusive with its list of ids',
  );
export type AllowedMentions = z.infer<typeof allowedMentions>;

/** Discord ignores a misspelt key. Here it is refused, since it always hides a bug. */
export const messageBody = z.strictObject({
  content: z.string().max(2000).nullish(),
  embeds: z
    .array(embed.refine((given) => lengthOf(given) > 0 || given.image || given.thumbnail, 'An embed cannot be empty'))
    .max(10)
    .refine((list) => list.reduce((sum, each) => sum + lengthOf(each), 0) <= 6000, 'Embed size exceeds 6000')
    .nullish(),
  components: z.array(component).nullish(),
  attachments: z
    .array(
      z.object({
        id: z.union([z.string(), z.int()]).transform(String),
        filename: z.string().min(1).max(1024).nullish(),
        description: z.string().max(1024).nullish(),
      }),
    )
    .max(10)
    .refine((list) => distinct(list.map((each) => each.id)), 'Attachment ids cannot be duplicated')
    .nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: z.int().min(0).max(0x7fffffff).nullish(),
  tts: z.boolean().nullish(),
  nonce: z.union([z.string().max(25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
  message_reference: z.object({ message_id: snowflake, fail_if_not_exists: z.boolean().nullish() }).nullish(),
});
export type MessageBody = z.infer<typeof messageBody>;

export function checkFlags(flags: number | null | undefined, allowed: number): void {
  if ((flags ?? 0) & ~allowed) throw invalid(['flags'], `Flags ${(flags ?? 0) & ~allowed} cannot be set here`);
}

interface Whole {
  content: string;
  embeds: readonly Embed[];
  components: readonly Component[];
  attachments: readonly unknown[];
  flags: number;
}

/** The rules that hold for a message as it ends up, whether posted or edited. */
export function checkWhole({ content, embeds, components, attachments, flags }: Whole): void {
  const parts = partsOf(components);
  if (flags & Flag.componentsV2) {
    if (content || embeds.length) throw invalid(['flags'], 'Components V2 excludes content and embeds');
    if (parts.length > 40) throw invalid(['components'], 'At most 40 components');
    const length = parts.reduce((sum, part) => sum + (part.type === 10 ? part.content.length : 0), 0);
    if (length > 4000) throw invalid(['components'], 'Displayed text exceeds 4000');
  } else {
    if (components.length > 5) throw invalid(['components'], 'At most 5 rows');
    if (components.some((each) => each.type !== 1)) throw invalid(['components'], 'Needs the Components V2 flag');
  }
  if (!distinct(parts.map((part) => ('custom_id' in part ? part.custom_id : undefined)))) {
    throw invalid(['components'], 'Component custom id cannot be duplicated');
  }
  if (!distinct(parts.map((part) => part.id || undefined))) {
    throw invalid(['components'], 'Component id cannot be duplicated');
  }
  if (attachments.length > 10) throw invalid(['attachments'], 'At most 10 attachments');
  if (!content && !embeds.length && !components.length && !attachments.length) throw discordError(50006);
}
