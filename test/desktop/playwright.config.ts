import { defineConfig } from '@playwright/test';

export default defineConfig({
  testMatch: '*.spec.ts',
  outputDir: '../../test-results',
  timeout: 180_000,
  expect: { timeout: 60_000 },
  reporter: 'list',
});
