import type { Refusal } from '../engine/actions.ts';
import type { PuzzleRefusal } from '../engine/puzzle.ts';
import { VOWEL_PRICE } from '../engine/rounds/wheel.ts';
import { countdown, dollars, excerpt, plain } from './markdown.ts';
import { type Message, warning } from './message.ts';
import { describeTextRefusal } from './text-refusals.ts';

/** Refusals that need no details. Each says why, and what to do. */
const REASONS = {
  stale: 'That control is from an earlier turn. Use the current board; `/wheel board` brings it down.',
  over: 'That game is over. Start another with `/wheel start`.',
  'no-game': 'There is no game in this channel. Start one with `/wheel start`.',
  'not-due': 'It is not time for that yet.',
  'in-lobby': 'The game has not begun. Press **Join**, and wait for **Start**.',
  'between-rounds': 'No puzzle is in play. Wait a moment for the next one.',
  'already-begun': 'The show has begun. Watch this one, and join the next.',
  'no-seats': 'This game has no seats: anyone can just play, or stop playing.',
  solo: 'This is a solo game. Start your own in another channel, or try `/wheel daily`.',
  crowded: 'This game has as many players as it can hold. Start another in a thread.',
  'already-in': 'You are in already. Wait for **Start**.',
  'not-seated': 'You have no seat in this game. Join from a lobby.',
  'they-are-not-seated': 'That member has no seat in this game.',
  'seats-full': 'Every seat is taken, so there is no room for a computer.',
  'no-computers': 'There are no computers to remove.',
  'starter-only': 'Only whoever opened this lobby, or a moderator, can do that. Ask them.',
  'moderator-only': 'Only a moderator can unseat someone else. A silent player is out after two turns anyway.',
  'cannot-stop': 'Only whoever started this game, or a moderator, can stop it. Left idle, it ends by itself.',
  'others-seated': 'Others are playing, so only a moderator can stop this game. You can go with `/wheel leave`.',
  host: 'You set this phrase, so you cannot play. Enjoy watching!',
  watching: 'You have cost three points, so the others finish this one. You can play in the next.',
  'not-a-letter': 'Call one letter, from A to Z. That cost nothing.',
  'letters-only': 'There is no wheel or buzzer in this game. Call a letter, or solve.',
  'answers-only': 'No letters are called now. Answer from the board, or with `/wheel solve`.',
  'no-tries-left': 'You have used your three tries. Let the others have a go.',
  'already-buzzed': 'You have had your buzz on this puzzle. Wait for the next.',
  'not-in-race': 'This toss-up is only for the tied leaders. Wait to see who wins it.',
  'spin-first': 'Spin before you call a consonant.',
  'call-consonant': 'You have spun, so call a consonant now.',
  'keep-or-flip': 'First keep the money or flip the wedge, from the board or with `/wheel mystery`.',
  'not-now': 'That is not a move right now. Spin, buy a vowel or solve.',
  'no-consonants': 'No consonants are left. Call a vowel, for free, or solve.',
  'no-vowels': 'No vowels are left. Spin or solve.',
  'cannot-afford': `A vowel costs ${dollars(VOWEL_PRICE)} of this round’s money. Spin to earn some.`,
  'pick-first': 'First pick three consonants and a vowel.',
  'too-many-picks': 'You pick three consonants and one vowel. Pick what is still missing.',
  forgotten: 'You had yourself erased from this game, so you are out of it. You can play the next.',
  'nobody-else': 'There is nobody else here to solve it. Set your phrase in a server.',
  overtaken: 'The game changed just as you moved, so nothing happened. Try again.',
  failed: 'That could not be saved or finished, so nothing has changed. Try again in a moment.',
  'too-slow': 'The bot was too slow to open that form. Please try again.',
  flood: 'Slow down a little! Wait ten seconds, then carry on.',
  unknown: 'This version of the bot does not know that command or control. Try `/wheel help`.',
  'no-own-phrases': 'This server has turned members’ own phrases off. `/wheel start` plays one of its puzzles.',
  expired: 'That has expired, or was used already. Run the command again.',
  'worker-busy': 'The bot is busy with other packs. Try again shortly.',
  'worker-stopped': 'The bot is restarting, so this was not done. Try again in a minute.',
  'managers-only': 'You need the Manage Server permission for this. Ask someone who has it.',
  'daily-over': 'That daily puzzle is over. `/wheel daily` shows your latest.',
  'rounds-unused': 'Only a show and toss-ups have `rounds`. Leave it out, or choose another mode.',
} as const;

export type AnyRefusal =
  | Refusal
  | PuzzleRefusal
  | { code: keyof typeof REASONS }
  | { code: 'running'; link: string }
  | { code: 'needs-role'; role: string }
  | { code: 'no-pack' | 'no-category' | 'no-time-zone'; name: string };

export function renderRefusal(refusal: AnyRefusal): Message {
  return warning(describe(refusal));
}

function describe(refusal: AnyRefusal): string {
  switch (refusal.code) {
    case 'empty':
    case 'too-long':
    case 'nothing-to-hide':
    case 'uncallable':
      return plain(describeTextRefusal(refusal));
    case 'used-letter':
      return `${refusal.letter} has been used already. Pick another; that cost nothing.`;
    case 'not-your-turn':
      return `It is ${plain(refusal.name)}’s turn. Wait for yours.`;
    case 'floor-taken':
      return `${plain(refusal.name)} buzzed first. If they are wrong, you can buzz.`;
    case 'wait':
      return `After a miss, the others get a moment. You can play again ${countdown(refusal.until)}.`;
    case 'running':
      return `A game is on in this channel already: [go to its board](${refusal.link}), or bring it down with \`/wheel board\`.`;
    case 'needs-role':
      return `In this server, starting a game takes the <@&${refusal.role}> role. Ask someone who has it, or try \`/wheel daily\`.`;
    case 'no-pack':
      return `There is no pack called “${excerpt(refusal.name)}” here. Pick one from the list as you type.`;
    case 'no-category':
      return `These puzzles have no category “${excerpt(refusal.name)}”. Pick one from the list as you type.`;
    case 'no-time-zone':
      return `“${excerpt(refusal.name)}” is not a time zone. Type a city, and pick one such as Europe/Paris from the list.`;
    default:
      return REASONS[refusal.code];
  }
}
