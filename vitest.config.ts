import { defineConfig } from 'vitest/config';

/** These load a driver, replace a module, or change the process in a way that would outlast them. */
const IN_OWN_PROCESS = [
  'test/{docs,faults,limits}/**/*.test.ts',
  'test/sources/vendors/*.test.ts',
  'test/load/{large-source,vendor-sources}.test.ts',
  'test/desktop/shell.test.ts',
  'test/incremental/sequences.test.ts',
  'test/scan/large-table.test.ts',
  'test/workbench-host/dropped-file.test.ts',
];

// Only a test that hangs should meet these: the slowest takes a tenth of it.
const settings = {
  testTimeout: 240_000,
  hookTimeout: 240_000,
  expect: { poll: { timeout: 100_000 } },
};

export default defineConfig({
  test: {
    // The default leaves a core idle, which on two cores doubles the time.
    maxWorkers: '100%',
    globalSetup: 'test/own-cache.ts',
    projects: [
      { test: { ...settings, name: 'alone', include: IN_OWN_PROCESS } },
      {
        test: {
          ...settings,
          name: 'shared',
          include: ['test/**/*.test.ts'],
          exclude: IN_OWN_PROCESS,
          // Importing the product anew for each file would take longer than most files' tests.
          isolate: false,
        },
      },
    ],
  },
});
