// The least that a bot with a picture can do: no game, no save, and a picture made beforehand.
import { randomBytes } from 'node:crypto';
import { ButtonStyle, ComponentType } from 'discord.js';
import { serveBare } from './bare-client.js';

const PNG_SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const picture = Buffer.concat([PNG_SIGNATURE, randomBytes(Number(process.env.PICTURE_BYTES) - PNG_SIGNATURE.length)]);
const button = { type: ComponentType.Button, style: ButtonStyle.Primary, custom_id: 'move', label: 'Move' };
const board = {
  embeds: [{ image: { url: 'attachment://board.png' } }],
  components: [{ type: ComponentType.ActionRow, components: [button] }],
  files: [{ name: 'board.png', attachment: picture }],
};

await serveBare(async (interaction) => {
  if (interaction.isButton()) await interaction.update(board);
  else if (interaction.isChatInputCommand()) await interaction.reply(board);
});
