// Written by `npm run format` from data/en/wording/commands.ftl.
export {};
declare module '../src/languages/messages.ts' {
  interface Messages {
    'command-clue': object;
    'command-clue-phrase': object;
    'command-wheel': object;
    'command-wheel-start': object;
    'command-wheel-start-mode': object;
    'choice-mode-show': object;
    'choice-mode-quick': object;
    'choice-mode-classic': object;
    'choice-mode-tossup': object;
    'command-wheel-start-category': object;
    'command-wheel-start-pack': object;
    'command-wheel-start-rounds': object;
    'command-wheel-start-solo': object;
    'command-wheel-start-language': object;
    'command-wheel-host': object;
    'command-wheel-join': object;
    'command-wheel-begin': object;
    'command-wheel-spin': object;
    'command-wheel-guess': object;
    'command-wheel-guess-letter': object;
    'command-wheel-solve': object;
    'command-wheel-solve-answer': object;
    'command-wheel-mystery': object;
    'command-wheel-mystery-choice': object;
    'choice-choice-keep': object;
    'choice-choice-flip': object;
    'command-wheel-board': object;
    'command-wheel-board-spoken': object;
    'command-wheel-leave': object;
    'command-wheel-leave-player': object;
    'command-wheel-stop': object;
    'command-wheel-help': object;
  }
}
