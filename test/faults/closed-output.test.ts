import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { failure, project } from './project.ts';

test('work goes on when nobody reads its output, and fails when its results are cut off', async () => {
  const { start, warren, path } = project();
  for (const command of [
    ['scan', 'first'],
    ['report', 'ScanReport.xlsx'],
  ]) {
    const { child, ended } = start(command);
    child.stdout.destroy();
    child.stderr.destroy();
    expect(await ended).toMatchObject({ status: 0 });
  }
  expect(existsSync(path('ScanReport.xlsx'))).toBe(true);
  expect(await warren(['licences'], { before: 'ulimit -f 1; exec >list.txt' })).toMatchObject(
    failure(/^Cannot write the standard output/),
  );
});
