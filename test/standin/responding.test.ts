import { expect, test } from 'vitest';
import { button, form, input, label, row, scene, select } from './scene.ts';

const picture = (text) => ({ attachment: Buffer.from(text), name: 'board.png', description: `Shows ${text}` });
const framed = (text) => ({ embeds: [{ image: { url: 'attachment://board.png' } }], files: [picture(text)] });

test('a reply is seen by everyone, with the command and person that it answers', async () => {
  const { discord, clock, ann, bob, receive } = await scene();
  const run = ann.run('/game start', { mode: 'classic' });
  const interaction = await receive(run);
  const { resource } = await interaction.reply({ content: 'Hello', withResponse: true });
  const { kind, message } = await run.ack;
  expect(kind).toBe('reply');
  expect(interaction.createdTimestamp).toBe(clock.now());
  expect(BigInt(resource.message.id)).toBeGreaterThan(BigInt(interaction.id));
  expect(message).toMatchObject({ id: resource.message.id, interaction: { command: 'game start', user: ann.user } });
  expect(bob.messages()).toEqual([message]);
  expect(discord.violations).toEqual([]);
});

test('a private reply is hidden from others, and from the channel routes', async () => {
  const { ann, bob, receive } = await scene();
  const interaction = await receive(ann.run('ping'));
  await interaction.reply({ components: [row(button('go'))], flags: 64 });
  expect(bob.messages()).toEqual([]);
  expect(() => bob.click(ann.messages()[0], 'go')).toThrow('Bob cannot see');
  await expect((await interaction.fetchReply()).edit('x')).rejects.toMatchObject({ code: 10008 });
});

test.each([
  [3000, 'reply', []],
  [3001, 'timeout', [10062]],
])('an answer after %i ms ends as %s', async (ms, kind, codes) => {
  const { discord, clock, ann, callback } = await scene();
  const run = ann.run('ping');
  await clock.advance(ms);
  await callback(run, 4, { content: 'hi' }).catch(() => {});
  expect((await run.ack).kind).toBe(kind);
  expect(discord.violations.map(({ code }) => code)).toEqual(codes);
});

test('an interaction that nobody answers times out', async () => {
  const { ann } = await scene({ patienceMs: 10 });
  expect((await ann.run('ping').ack).kind).toBe('timeout');
});

test('an interaction is acknowledged once, and a refused answer does not count', async () => {
  const { ann, callback } = await scene();
  const run = ann.run('ping');
  await expect(callback(run, 4, {})).rejects.toMatchObject({ code: 50006 });
  await callback(run, 5);
  await expect(callback(run, 5)).rejects.toMatchObject({ status: 400, code: 40060 });
});

test('a token works from the acknowledgement until it is 15 minutes old', async () => {
  const { clock, ann, receive } = await scene();
  const interaction = await receive(ann.run('ping'));
  await expect(interaction.webhook.send('early')).rejects.toMatchObject({ status: 404, code: 10015 });
  await interaction.reply('one');
  await clock.advance(15 * 60_000 - 1);
  await interaction.editReply('two');
  await clock.advance(1);
  await expect(interaction.editReply('three')).rejects.toMatchObject({ status: 401, code: 50027 });
  expect(ann.messages()[0].content).toBe('two');
});

test.each([
  ['command', [4, 5, 9]],
  ['autocomplete', [8]],
  ['click', [4, 5, 6, 7, 9]],
  ['modal from a click', [4, 5, 6, 7]],
  ['modal from a command', [4, 5]],
])('a %s takes callbacks %j', async (what, suitable) => {
  const { ann, board, callback } = await scene();
  const message = await board();
  const data = { 4: { content: 'x' }, 7: { content: 'x' }, 8: { choices: [] }, 9: form(label(input('a'))) };
  const submit = async (opener) => {
    await callback(opener, 9, data[9]);
    return ann.submit((await opener.ack).modal, { a: 'x' });
  };
  const start = {
    command: () => ann.run('ping'),
    autocomplete: () => ann.autocomplete('game start', 'pack'),
    click: () => ann.click(message, 'go'),
    'modal from a click': () => submit(ann.click(message, 'go')),
    'modal from a command': () => submit(ann.run('ping')),
  }[what];
  const taken = [];
  for (const type of [1, 4, 5, 6, 7, 8, 9, 10, 12]) {
    await callback(await start(), type, data[type]).then(
      () => taken.push(type),
      () => {},
    );
  }
  expect(taken).toEqual(suitable);
});

test('a deferral fixes visibility, and the first follow-up fills its placeholder', async () => {
  const { ann, bob, receive, callback } = await scene();
  await expect(callback(ann.run('ping'), 5, { flags: 32768 })).rejects.toMatchObject({ code: 50035 });
  const run = ann.run('ping');
  const interaction = await receive(run);
  await interaction.deferReply();
  expect(run.replies()).toMatchObject([{ loading: true }]);
  await interaction.followUp({ content: 'meant to be private', flags: 64 });
  await interaction.followUp({ content: 'private', flags: 64 });
  expect(bob.messages()).toMatchObject([{ content: 'meant to be private', loading: false }]);
  await interaction.deleteReply();
  expect(run.replies()).toMatchObject([{ content: 'private' }]);
});

test('after a deferred update, the original is the clicked message', async () => {
  const { ann, board, receive } = await scene();
  const interaction = await receive(ann.click(await board(), 'Go'));
  await interaction.deferUpdate();
  await interaction.editReply('Oops');
  expect(ann.messages()).toMatchObject([{ content: 'Oops', components: [row(button('go'))] }]);
});

test('an upload replaces the picture, which is served until then', async () => {
  const { ann, receive } = await scene();
  const interaction = await receive(ann.run('ping'));
  await interaction.reply(framed('one'));
  const [first] = ann.messages()[0].attachments;
  expect(await (await fetch(first.url)).text()).toBe('one');
  const edited = await interaction.editReply(framed('two'));
  const { attachments, embeds } = ann.messages()[0];
  expect(attachments).toMatchObject([{ bytes: Buffer.from('two'), alt: 'Shows two', url: embeds[0].image.url }]);
  expect(edited.attachments.size).toBe(0);
  expect((await fetch(first.url)).status).toBe(404);
});

test('without a list uploads pile up, an update drops them, and an empty list clears them', async () => {
  const { discord, client, ann, board, callback } = await scene();
  const message = await board();
  const edit = (body, files) =>
    client.rest.patch(`/channels/${message.channelId}/messages/${message.id}`, { body, files });
  const count = () => discord.latest(message).attachments.length;
  const files = [{ name: 'a.png', data: Buffer.from('\r\n--\r\n\r\n') }];
  await edit({}, files);
  await edit({}, files);
  expect(count()).toBe(2);
  await edit({ attachments: [{ id: discord.latest(message).attachments[0].id }] });
  expect(discord.latest(message).attachments).toMatchObject([{ bytes: files[0].data }]);
  await edit({ attachments: [] });
  expect(count()).toBe(0);
  await edit({}, files);
  await callback(ann.click(message, 'go'), 7, { content: 'new' });
  expect(count()).toBe(0);
});

test('a modal delivers its text and selections', async () => {
  const { ann, board, receive } = await scene();
  const click = ann.click(await board(), 'go');
  const modal = form({ type: 10, content: 'Hint' }, label(input('a')), label(select(['x', 'y']), { label: 'Vowel' }));
  await (await receive(click)).showModal(modal);
  const submitted = await receive(ann.submit((await click.ack).modal, { Answer: 'fair play', pick: 'Option y' }));
  expect(submitted.fields.getTextInputValue('a')).toBe('fair play');
  expect(submitted.fields.getStringSelectValues('pick')).toEqual(['y']);
  expect(submitted.isFromMessage()).toBe(true);
});

test('only new messages ping, and only as allowed_mentions lets them', async () => {
  const { server, discord, channel, ann, bob, post, receive } = await scene();
  const role = discord.addRole(server, 'Players');
  discord.setBotPermissions(channel, ['Administrator']);
  const content = `<@${ann.user.id}> <@${bob.user.id}> <@&${role.id}> @everyone`;
  await post({ content });
  await post({ content, allowed_mentions: { parse: [] } });
  await post({ content, allowed_mentions: { users: [bob.user.id] } });
  await post({ embeds: [{ description: content }] });
  await (await receive(ann.run('ping'))).reply(content);
  const deferred = await receive(ann.run('ping'));
  await deferred.deferReply();
  await deferred.editReply(content);
  const both = [ann.user.id, bob.user.id];
  expect(ann.messages().map(({ pinged }) => pinged)).toEqual([
    [...both, role.id, 'everyone'],
    [],
    [bob.user.id],
    [],
    both,
    [],
  ]);
});
