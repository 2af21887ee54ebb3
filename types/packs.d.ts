// Written by `npm run format` from data/en/wording/packs.ftl.
export {};
declare module '../src/languages/messages.ts' {
  interface Messages {
    'command-wheel-admin-pack': object;
    'command-wheel-admin-pack-import': object;
    'command-wheel-admin-pack-import-file': object;
    'command-wheel-admin-pack-import-name': object;
    'command-wheel-admin-pack-export': object;
    'command-wheel-admin-pack-export-name': object;
    'command-wheel-admin-pack-list': object;
    'command-wheel-admin-pack-remove': object;
    'command-wheel-admin-pack-remove-name': object;
    'refusal-worker-busy': object;
    'refusal-worker-stopped': object;
  }
}
