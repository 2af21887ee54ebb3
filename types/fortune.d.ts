// Written by `npm run format` from data/en/wording/fortune.ftl.
export {};
declare module '../src/languages/messages.ts' {
  interface Messages {
    'fortune-title': object;
    'fortune-private': object;
    'alt-fortune': object;
    'button-tell-mine': object;
    'form-fortune': object;
    'label-fortune-name': object;
    'label-fortune-season': object;
    'label-fortune-adjective1': object;
    'label-fortune-adjective2': object;
    'label-fortune-theme': object;
    'placeholder-adjective1': object;
    'placeholder-adjective2': object;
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
    'choice-theme-cpp': object;
    'choice-theme-gaming': object;
    'choice-theme-kitchen': object;
    'choice-theme-fantasy': object;
    'choice-theme-today': object;
  }
}
