// Written by `npm run format` from data/en/wording/pictures.ftl.
export {};
declare module '../src/languages/messages.ts' {
  interface Messages {
    'wedge-money': { money: string | number };
    'wedge-top': object;
    'wedge-mystery': object;
    'wedge-bankrupt': object;
    'wedge-lose-turn': object;
    'card-title': object;
    'card-computer': object;
    'card-player': { number: string | number };
    'spoken-solved': { phrase: string | number };
    'spoken-words': { count: string | number };
    'spoken-word': { letters: string | number; place: string | number; tiles: string | number };
    'spoken-blanks': { count: string | number };
    'spoken-apostrophe': object;
    'spoken-hyphen': object;
  }
}
