import { expect, test } from 'vitest';
import { planProject, withParameters } from '../../host/run/fit-plan.ts';
import { loadCases } from '../../loader/cases/load-cases.ts';
import { csvOf, parseRecords } from '../csv.ts';
import { load } from '../load/load-files.ts';
import { FILES, MAPPINGS, PARTS } from '../relations/cases.ts';
import { specOfCases } from '../relations/load-steps.ts';
import { projectOf } from '../spec-text.ts';

const EVERY_ROW = Object.entries(FILES).map(([name, csv]) => [name, parseRecords(csv)]);
const some = (isKept) => new Map(EVERY_ROW.map(([name, rows]) => [name, rows.filter(isKept)]));
const sorted = (lines) => lines.map((line) => JSON.stringify(line)).sort();

test('with every kind of step, a case gets what a load of its rows alone gives', async () => {
  const spec = specOfCases(MAPPINGS, PARTS);
  const sources = [some(() => true), new Map(), some((_, at) => at !== 1), some(() => true)];
  const plan = await planProject(withParameters(projectOf(spec)), undefined);
  const loads = await loadCases(plan, sources, undefined);

  for (const at of [2, 3]) {
    const files = Object.fromEntries([...sources[at]].map(([name, rows]) => [name, csvOf(rows)]));
    const alone = await load(spec, files, { allowEmpty: true, read: { HAS_HEADER: 'yes' } });
    for (const [table, rows] of loads[at].loaded) {
      const cells = rows.map(({ _case, ...row }) => Object.values(row).map((cell) => cell ?? ''));
      expect(sorted(cells), table).toEqual(sorted(alone.rows(table).map(Object.values)));
    }
    expect(sorted(loads[at].ledger)).toEqual(sorted(alone.ledger));
  }
  expect(loads[1].ledger.filter(({ from, read }) => from in FILES && read > 0)).toEqual([]);
});
