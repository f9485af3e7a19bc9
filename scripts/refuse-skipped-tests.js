// Usage: node scripts/refuse-skipped-tests.js LOG
// Both runners exit with 0 when tests are skipped, so this reads their summaries in the output of
// `npm test`. A summary that it cannot find counts as a failure.
import { readFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';

const VITEST_ALL_PASSED = [
  /^ *Test Files +(\d+) passed \(\1\)$/m,
  /^ *Tests +(\d+) passed \(\1\)$/m,
];
const PLAYWRIGHT_PASSED = /^ +\d+ passed \(/m;
const PLAYWRIGHT_LEFT_OUT = /^ +\d+ (skipped|did not run)$/m;

const log = stripVTControlCharacters(readFileSync(process.argv[2] ?? '', 'utf8'));

if (!VITEST_ALL_PASSED.every((summary) => summary.test(log))) {
  console.error('Not every vitest test ran and passed: see its summary above.');
  process.exitCode = 1;
}
if (!PLAYWRIGHT_PASSED.test(log) || PLAYWRIGHT_LEFT_OUT.test(log)) {
  console.error('Not every Playwright test ran and passed: see its summary above.');
  process.exitCode = 1;
}
