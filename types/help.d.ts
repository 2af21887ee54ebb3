// Written by `npm run format` from data/en/wording/help.ftl.
export {};
declare module '../src/languages/messages.ts' {
  interface Messages {
    'help-title': object;
    'help-start-title': object;
    'help-start': object;
    'help-turn-title': object;
    'help-turn': { price: string | number };
    'help-more-title': object;
    'help-more': object;
    'help-kept-title': object;
    'help-kept': object;
  }
}
