import { spawnSync } from 'node:child_process';
import { symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../scratch-folder.ts';

const RUNNERS = {
  vitest: { library: 'vitest', args: ['node_modules/vitest/vitest.mjs', 'run'] },
  Playwright: {
    library: '@playwright/test',
    args: ['node_modules/@playwright/test/cli.js', 'test'],
  },
};

/** What the real runner prints for one passing test and one that is declared as given. */
function outputOf(runner, declaration) {
  const { library, args } = RUNNERS[runner];
  const folder = scratchFolder({
    'two.test.mjs': `import { test } from '${library}';
      test('first', () => {});
      ${declaration}('second', () => {});`,
  });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  const { status, stdout } = spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
  expect(status).toBe(0);
  return stdout;
}

function judge(output) {
  const log = join(scratchFolder(), 'tests.log');
  writeFileSync(log, output);
  return spawnSync(process.execPath, ['scripts/refuse-skipped-tests.js', log], {
    encoding: 'utf8',
  });
}

test('accepts a run in which every test of both runners passed', () => {
  const output = outputOf('vitest', 'test') + outputOf('Playwright', 'test');
  expect(judge(output)).toMatchObject({ status: 0, stderr: '' });
});

test.each(['vitest', 'Playwright'])('refuses a run in which %s skipped a test', (runner) => {
  const { status, stderr } = judge(outputOf(runner, 'test.skip'));
  expect(status).toBe(1);
  expect(stderr).toContain(`Not every ${runner} test ran`);
});

test('refuses a run that printed no summary', () => {
  expect(judge('').status).toBe(1);
});
