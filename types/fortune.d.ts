// Written by `npm run format` from data/en/wording/fortune.ftl.
export {};
declare module '../src/languages/messages.ts' {
  interface Messages {
    'fortune-title': object;
    'command-fortune': object;
    'command-fortune-name': object;
    'command-fortune-season': object;
    'command-fortune-adjective1': object;
    'command-fortune-adjective2': object;
    'command-fortune-theme': object;
    'choice-season-spring': object;
    'choice-season-summer': object;
    'choice-season-autumn': object;
    'choice-season-winter': object;
  }
}
