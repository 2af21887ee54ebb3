import { COLORS, type Message } from './message.ts';

const SECTIONS: Record<string, string[]> = {
  '🎡 Start a game': [
    '`/wheel start`: the full show',
    '`mode:quick`: one round',
    '`mode:tossup`: a buzzer race',
    '`mode:classic`: all together',
    '`/wheel host`: set your own phrase',
  ],
  '👉 On your turn': [
    '**Spin** and call a consonant, **buy a vowel** for $250, or **Solve**. A miss passes the turn. Only the solver banks, and the leader plays the bonus round.',
  ],
  '📅 More': ['Type `/wheel` for every move, `daily`, `stats` and `leaderboard`. Try `/clue` and `/fortune` too.'],
  '🔒 What is kept': [
    'Your id, name, scores and games in progress; never your messages. `/wheel forget` erases you. A server is erased 30 days after it removes the bot. The bot’s profile links its privacy policy and contact.',
  ],
};

export const HELP: Message = {
  embeds: [
    {
      color: COLORS.brand,
      title: 'How to play Wheelhouse',
      fields: Object.entries(SECTIONS).map(([name, lines]) => ({ name, value: lines.join('\n') })),
    },
  ],
};
