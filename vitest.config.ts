import { defineConfig } from 'vitest/config';

const patience = { testTimeout: 90_000, hookTimeout: 90_000 };
const project = (name: string, include: string[], more = {}) => ({
  test: { name, include: include.map((folder) => `${folder}/**/*.test.ts`), ...patience, ...more },
});

export default defineConfig({
  test: {
    projects: [
      project('unit', ['test'], { exclude: ['test/browser/**', 'test/postgres/**'] }),
      project('browser', ['test/browser']),
      // One file at a time, because one of them restarts the server.
      project('postgres', ['test/postgres', 'test/store', 'test/fixtures', 'test/community'], {
        fileParallelism: false,
      }),
    ],
  },
});
