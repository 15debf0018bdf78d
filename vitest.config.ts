import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/support/seed.ts'],
    // Only a hang should fail on time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
