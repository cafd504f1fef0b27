import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{core,host,cli,electron,renderer}/**/*.test.ts', 'tests/*.test.ts'],
    testTimeout: 60_000,
  },
});
