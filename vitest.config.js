import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/support/seed.ts'],
    globalSetup: ['test/support/skips.js'],
    // No test is about time. These only end one that hangs.
    testTimeout: 180_000,
    hookTimeout: 60_000,
    expect: { requireAssertions: true, poll: { timeout: 30_000 } },
    maxWorkers: 2,
    // Built code runs as it is, several times faster than through the runner.
    server: { deps: { external: [/\/dist\//] } },
  },
});
