import { expect, test } from 'vitest';
import { differingTables, writeOmopInputs } from '../../bench/suites/omop.ts';
import { scratchFolder } from '../scratch-folder.ts';

test("the benchmark's hand-written SQL and its spec give the same rows and ids", async () => {
  const folder = scratchFolder();
  await writeOmopInputs(folder, 0.002);
  expect(await differingTables(folder)).toEqual([]);
});
