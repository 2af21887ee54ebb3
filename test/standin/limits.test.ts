import { expect, test } from 'vitest';
import { button, form, input, label, option, row, scene, select, times } from './scene.ts';

const x = (length) => 'x'.repeat(length);
const embed = (fields) => ({ embeds: [fields] });
const rows = (...components) => ({ components });
const field = (name = 'n', value = 'v') => ({ name, value });
const text = (content) => ({ type: 10, content });
const v2 = (...components) => ({ flags: 32768, components });
const BAD_BODY = { status: 400, code: 50035 };

/** Each is sent at its limit, which passes, and one past it, which does not. */
const atAndPast = (send) => async (_, limit, make) => {
  const world = await scene();
  await send(world, make(limit));
  await expect(send(world, make(limit + 1))).rejects.toMatchObject(BAD_BODY);
  expect(world.discord.violations).toMatchObject([BAD_BODY]);
};
const refused = (send) => async (_, body, reason) => {
  const world = await scene();
  await expect(send(world, body)).rejects.toMatchObject({ ...BAD_BODY, message: expect.stringContaining(reason) });
};

const sendMessage = ({ post }, body) => post(body);

test.each([
  ['content', 2000, (n) => ({ content: x(n) })],
  ['nonce', 25, (n) => ({ content: 'x', nonce: x(n) })],
  ['embeds', 10, (n) => ({ embeds: times(n, () => ({ title: 'x' })) })],
  ['title, once trimmed,', 256, (n) => embed({ title: ` ${x(n)} ` })],
  ['description', 4096, (n) => embed({ description: x(n) })],
  ['fields', 25, (n) => embed({ fields: times(n, () => field()) })],
  ['field name', 256, (n) => embed({ fields: [field(x(n))] })],
  ['field value', 1024, (n) => embed({ fields: [field('n', x(n))] })],
  ['footer', 2048, (n) => embed({ footer: { text: x(n) } })],
  ['author', 256, (n) => embed({ author: { name: x(n) } })],
  ['embeds together', 6000, (n) => ({ embeds: [{ description: x(4000) }, { footer: { text: x(n - 4000) } }] })],
  ['rows', 5, (n) => rows(...times(n, (at) => row(button(`b${at}`))))],
  ['buttons in a row', 5, (n) => rows(row(...times(n, (at) => button(`b${at}`))))],
  ['button label', 80, (n) => rows(row(button('b', { label: x(n) })))],
  ['custom id', 100, (n) => rows(row(button(x(n))))],
  ['link', 512, (n) => rows(row(button(undefined, { style: 5, url: `http://a.test/${x(n - 14)}` })))],
  ['select options', 25, (n) => rows(row(select(times(n, String))))],
  ['option value', 100, (n) => rows(row(select([], { options: [{ label: 'a', value: x(n) }] })))],
  ['placeholder', 150, (n) => rows(row(select(['a'], { placeholder: x(n) })))],
  ['V2 components', 40, (n) => v2(...times(n, () => text('x')))],
  ['allowed users', 100, (n) => ({ content: 'x', allowed_mentions: { users: times(n, String) } })],
])("a message's %s may reach %i", atAndPast(sendMessage));

test.each([
  ['a repeated custom id', rows(row(button('a')), row(button('a'))), 'duplicated'],
  ['a repeated numeric id', rows(row(button('a', { id: 1 }), button('b', { id: 1 }))), 'duplicated'],
  ['a repeated option value', rows(row(select(['a', 'a']))), 'already used'],
  ['an empty select', rows(row(select([]))), 'options'],
  ['a select that shares its row', rows(row(select(['a']), button('b'))), 'row to itself'],
  ['a button without an id', rows(row(button(undefined))), 'custom_id'],
  ['a link button with an id', rows(row(button('a', { style: 5, url: 'http://a.test' }))), 'custom_id'],
  ['a button without a label', rows(row(button('a', { label: undefined }))), 'label'],
  ['an emoji that is none', rows(row(button('a', { emoji: { name: 'A' } }))), 'emoji'],
  ['V2 with embeds', { ...v2(text('x')), ...embed({ title: 'x' }) }, 'excludes'],
  ['V2 without its flag', rows(text('x')), 'V2 flag'],
  ['the ephemeral flag in a channel', { content: 'x', flags: 64 }, 'Flags 64'],
  ['an unknown flag', { content: 'x', flags: 1 << 25 }, 'Flags'],
  ['clashing mentions', { content: 'x', allowed_mentions: { parse: ['users'], users: ['1'] } }, 'exclusive'],
  ['a picture with no file', embed({ image: { url: 'attachment://a.png' } }), 'No file'],
  ['a listed file that is missing', { attachments: [{ id: '0' }] }, 'not found'],
  ['a misspelt key', embed({ title: 'x', descripton: 'x' }), 'descripton'],
])('a message cannot have %s', refused(sendMessage));

test('a message cannot be empty, or stop being V2', async () => {
  const { client, post } = await scene();
  await expect(post({ content: ' ' })).rejects.toMatchObject({ status: 400, code: 50006 });
  const { id, channel_id } = await post(v2(text('x')));
  const body = { flags: 0, content: 'x', components: [] };
  await expect(client.rest.patch(`/channels/${channel_id}/messages/${id}`, { body })).rejects.toMatchObject(BAD_BODY);
});

const file = (size = 1) => ({ name: 'a.png', data: Buffer.alloc(size) });

test.each([
  ['files', 10, (n) => [{}, times(n, () => file())]],
  ['alt text', 1024, (n) => [{ attachments: [{ id: 0, description: x(n) }] }, [file()]]],
])(
  "an upload's %s may reach %i",
  atAndPast(({ post }, sent) => post(...sent)),
);

test('a file may reach 10 MiB, and a request 25', async () => {
  const { post } = await scene();
  const MIB = 1024 * 1024;
  await post({}, [file(10 * MIB)]);
  await expect(post({}, [file(10 * MIB + 1)])).rejects.toMatchObject({ status: 413, code: 40005 });
  await expect(
    post(
      {},
      times(3, () => file(9 * MIB)),
    ),
  ).rejects.toMatchObject({ status: 413, code: 40005 });
});

test.each([
  ['application/json', '{', 50109],
  ['text/plain', 'hello', 50035],
  ['multipart/form-data; boundary=b', '--b\r\nContent-Disposition: form-data; name="payload_json"\r\n\r\n{}', 50035],
])('a broken %s body is refused', async (type, body, code) => {
  const { client, channel } = await scene();
  const request = { body, passThroughBody: true, headers: { 'Content-Type': type } };
  await expect(client.rest.post(`/channels/${channel.id}/messages`, request)).rejects.toMatchObject({ code });
});

const showModal = ({ ann, callback }, modal) => callback(ann.run('ping'), 9, modal);

test.each([
  ['title', 45, (n) => ({ ...form(label(input('a'))), title: x(n) })],
  ['custom id', 100, (n) => ({ ...form(label(input('a'))), custom_id: x(n) })],
  ['components', 5, (n) => form(...times(n, (at) => label(input(`i${at}`))))],
  ['label', 45, (n) => form(label(input('a'), { label: x(n) }))],
  ['description', 100, (n) => form(label(input('a'), { description: x(n) }))],
  ['value', 4000, (n) => form(label(input('a', { value: x(n) })))],
  ['placeholder', 100, (n) => form(label(input('a', { placeholder: x(n) })))],
  ['uploads', 10, (n) => form(label({ type: 19, custom_id: 'a', max_values: n }))],
])("a modal's %s may reach %i", atAndPast(showModal));

test.each([
  ['nothing in it', form(), 'components'],
  ['a disabled select', form(label(select(['a'], { disabled: true }))), 'disabled'],
  ['a required select of no values', form(label(select(['a'], { min_values: 0 }))), 'min_values'],
  ['a repeated id', form(label(input('a')), label(input('a'))), 'duplicated'],
])('a modal cannot have %s', refused(showModal));

const choices = (count, value = undefined) => times(count, (at) => ({ name: `c${at}`, value: value ?? `c${at}` }));

test.each([['choices', 25, (n) => ({ choices: choices(n) })]])(
  "autocomplete's %s may reach %i",
  atAndPast(({ ann, callback }, data) => callback(ann.autocomplete('game start', 'pack'), 8, data)),
);

const register = ({ client, discord }, body) => client.rest.put(`/applications/${discord.bot.id}/commands`, { body });
const command = (more = {}) => [{ name: 'a', description: 'a', ...more }];
const taking = (...options) => command({ options });

test.each([
  ['number', 100, (n) => times(n, (at) => command({ name: `c${at}` })[0])],
  ['name', 32, (n) => command({ name: x(n) })],
  ['description', 100, (n) => command({ description: x(n) })],
  ['options', 25, (n) => taking(...times(n, (at) => option(3, `o${at}`)))],
  ['choices', 25, (n) => taking(option(3, 'o', { choices: choices(n) }))],
  ['choice value', 100, (n) => taking(option(3, 'o', { choices: choices(1, x(n)) }))],
  ['max_length', 6000, (n) => taking(option(3, 'o', { max_length: n }))],
  ['long options', 3, (n) => taking(...times(n, (at) => option(3, `o${at}`, { choices: choices(25, x(100)) })))],
])("commands' %s may reach %i", atAndPast(register));

test.each([
  ['a capital', command({ name: 'Wheel' }), 'lower case'],
  ['a space', command({ name: 'a b' }), 'name'],
  ['no description', command({ description: undefined }), 'description'],
  ['a twin', [...command(), ...command()], 'unique'],
  ['twin options', taking(option(3, 'o'), option(3, 'o')), 'unique'],
  ['required after optional', taking(option(3, 'o'), option(3, 'p', { required: true })), 'Required'],
  ['choices with autocomplete', taking(option(3, 'o', { choices: choices(1), autocomplete: true })), 'never both'],
  ['a group in a group', taking(option(2, 'o', { options: [option(2, 'p')] })), 'deepest'],
  ['options beside subcommands', taking(option(1, 'o'), option(3, 'p')), 'beside'],
  ['an unknown locale', command({ name_localizations: { xx: 'a' } }), 'locale'],
  ['a bad file type', taking(option(11, 'o', { file_types: ['csv'] })), 'file type'],
])('a command cannot have %s', refused(register));

test('commands come back with ids that last, defaults added and empty fields dropped', async () => {
  const { discord, client, server } = await scene();
  const route = `/applications/${discord.bot.id}/guilds/${server.id}/commands`;
  const body = taking(option(3, 'o', { required: false, choices: [] }));
  const [{ id }] = await client.rest.put(route, { body });
  await client.rest.put(route, { body });
  const [got] = await client.rest.get(route);
  expect(got).toMatchObject({ id, type: 1, guild_id: server.id, nsfw: false, default_member_permissions: null });
  expect(got.options).toEqual([option(3, 'o')]);
  expect((await client.application.commands.fetch()).map(({ name }) => name)).toEqual(['ping', 'admin', 'game']);
});

test('200 commands may be created in a day', async () => {
  const world = await scene();
  const hundred = (prefix) => times(100, (at) => command({ name: prefix + at })[0]);
  await register(world, hundred('a'));
  await expect(register(world, hundred('b'))).rejects.toMatchObject({ code: 30034 });
  await world.clock.advance(86_400_000);
  expect(await register(world, hundred('b'))).toHaveLength(100);
});
