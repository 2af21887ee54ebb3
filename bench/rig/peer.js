// discord-gamecord's Hangman. Every letter on its first page of buttons is in the word, so a game lasts twelve moves.
import gamecord from 'discord-gamecord';
import { serveBare } from './bare-client.js';

await serveBare(async (interaction) => {
  if (!interaction.isChatInputCommand()) return;
  await new gamecord.Hangman({ message: interaction, isSlashGame: true, customWord: 'abcdefghijklm' }).startGame();
});
