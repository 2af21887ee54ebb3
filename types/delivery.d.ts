// Written by `npm run format` from data/en/wording/delivery.ftl.
export {};
declare module '../src/languages/messages.ts' {
  interface Messages {
    'move-noted': object;
    'bot-lacks': { count: string | number; permissions: string | number };
    'lacks-view-channel': object;
    'lacks-send-messages': object;
    'lacks-embed-links': object;
    'board-is-private': object;
    'refusal-uploads-limited': object;
    'refusal-board-stood-still': object;
  }
}
