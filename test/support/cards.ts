import { labelsOn } from './reading.ts';
import { PHRASE } from './scene.ts';

export const HOUR = 3600_000;
/** Long enough for a card to be redrawn. */
export const MOMENT = 6000;

/** Gives the bot's answer, which is the card unless it was refused. */
export async function opens(author, phrase = PHRASE, hours = 24, category = '') {
  const asked = await author.types('wheel host', { hours });
  return asked.modal ? author.submits(asked.modal, { phrase, category }) : asked;
}

/** Presses a card's button, calls the letters on the private board, and then solves it. */
export async function plays(member, card, letters = '', answer = PHRASE, label = 'Play') {
  const { message } = await member.clicks(label, card);
  for (const letter of letters) await member.calls(letter, message);
  return member.solves(answer, message);
}

export async function forgets(member) {
  const { message } = await member.types('wheel forget');
  await member.clicks(labelsOn(message)[0], message);
}
