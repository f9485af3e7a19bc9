import { expect, test } from 'vitest';
import { planLoad } from '../../generator/plan/plan-load.ts';
import { tablesReadBy } from '../../generator/plan/tree/walk.ts';
import { planDrops } from '../../loader/tuning/drop-spent.ts';
import { withViewsInlined } from '../../loader/tuning/inline-views.ts';
import { outsideBuilds } from '../../loader/tuning/outside-builds.ts';
import { withoutUnreadTrace } from '../../loader/tuning/unread-trace.ts';
import { projectOf } from '../spec-text.ts';
import { coded, person, SPEC } from './server-clinic.ts';

const { spec, model } = projectOf(SPEC);
const PLAN = planLoad(spec, model, new Map());
const ROWS = { area: 'stage', name: 'patients.csv to person: rows' };

const namesOf = (tables, kind) =>
  tables.flatMap(({ build }) => build).flatMap((it) => (it.kind === kind ? it.table.name : []));

test('a staged table is dropped after its last use, unless another part of the plan names it', () => {
  const dropped = (plan) => namesOf(planDrops(plan, plan.sources).tables, 'drop-table');
  const query = { kind: 'select', columns: [], from: { table: ROWS } };

  expect(dropped(PLAN)).toEqual(expect.arrayContaining(['patients.csv', ROWS.name]));
  expect(dropped({ ...PLAN, record: [{ kind: 'show', query }] })).not.toContain(ROWS.name);
});

test("a mapping's rows go once its unmapped codes are counted, and not only with the load", () => {
  const project = projectOf({ ...SPEC, mappings: [person, coded] });
  const { afterUnmapped } = planDrops(planLoad(project.spec, project.model, new Map()), []);

  expect(afterUnmapped.map(({ table }) => table.name)).toEqual(['visits.csv to visit: rows']);
});

test('a server stores no view that only picks rows, but for one that is looked up in', () => {
  const { tables } = withViewsInlined(PLAN);
  const read = tables.flatMap(({ build }) => build.flatMap(tablesReadBy)).map(({ name }) => name);

  expect(namesOf(PLAN.tables, 'view')).toContain('person: candidates');
  expect(namesOf(tables, 'view')).toEqual(['person: ids']);
  expect(read.filter((name) => /candidates|unique by/.test(name))).toEqual([]);
});

test('numbered rows keep of their trace only what is read', () => {
  const traceOf = (outside) =>
    withoutUnreadTrace(PLAN.tables, outside)[0]
      .build.find((it) => it.numberedAs)
      .query.result.columns.filter(({ name }) => /^_(mapping|row|key)$/.test(name))
      .map(({ name, value }) => [name, value.kind]);
  const from = { table: { area: 'stage', name: 'person: numbered' } };
  const everything = { kind: 'show', query: { kind: 'select', keepsAll: true, columns: [], from } };

  expect(traceOf(outsideBuilds(PLAN))).toEqual([['_key', 'column']]);
  expect(traceOf([everything])).toHaveLength(3);
});
