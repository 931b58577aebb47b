import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,components,conformance,fuzz,bin}/**/*.test.ts'],
    // By default one core is left free, which on a machine with two doubles the time.
    maxWorkers: '100%',
    // No test mocks a module or leaves a global changed, so a worker loads each module only once.
    isolate: false,
    setupFiles: ['./src/testing/seed.ts'],
    // A guard against hangs only: speed is measured by `npm run bench`.
    testTimeout: 120_000,
  },
});
