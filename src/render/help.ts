import { COLORS, type Message } from './message.ts';

const SECTIONS: Record<string, string[]> = {
  '🎡 Start a game': [
    '`/wheel start`: the full show, with friends or computers',
    '`mode:quick`: one round at the wheel',
    '`mode:tossup`: a buzzer race, open to all',
    '`mode:classic`: all together, with 7 points',
    '`/wheel host`: set a secret phrase for the others',
  ],
  '👉 On your turn': [
    '**Spin** and call a consonant: the wedge’s value for each tile.',
    '**Buy a vowel** for $250, or **Solve**.',
    'A miss passes the turn. Bankrupt clears this round’s money, and only the solver banks. The leader plays the bonus round.',
  ],
  '⌨️ Or type it': [
    '`/wheel` `join`, `begin`, `spin`, `guess`, `solve`, `mystery`',
    '`/wheel board` brings the board down; `leave` and `stop` get you out.',
  ],
  '📅 More': [
    '`/wheel daily`, `stats` and `leaderboard`',
    '`/clue` hides consonants; `/fortune` tells yours.',
    'Managers: `/wheel-admin` has settings and your own packs.',
  ],
  '🔒 What is kept': [
    'Your id, display name, scores and streaks in each server, and games in progress. The bot cannot read messages.',
    '`/wheel forget` erases you everywhere. A server’s data goes 30 days after it removes the bot. Report problems to whoever added it.',
  ],
};

export const HELP: Message = {
  embeds: [
    {
      color: COLORS.brand,
      title: 'How to play Wheelhouse',
      description: 'Turn the tiles, and be first to solve the phrase. Money is only a score.',
      fields: Object.entries(SECTIONS).map(([name, lines]) => ({ name, value: lines.join('\n') })),
    },
  ],
};
