import { expect, test } from 'vitest';
import { planLoad } from '../../generator/plan/plan-load.ts';
import { tablesReadBy } from '../../generator/plan/tree/walk.ts';
import { withSpentDropped } from '../../loader/drop-spent.ts';
import { withViewsInlined } from '../../loader/inline-views.ts';
import { projectOf } from '../spec-text.ts';
import { SPEC } from './server-clinic.ts';

const { spec, model } = projectOf(SPEC);
const PLAN = planLoad(spec, model, new Map());
const ROWS = { area: 'stage', name: 'patients.csv to person: rows' };

const namesOf = (tables, kind) =>
  tables.flatMap(({ build }) => build).flatMap((it) => (it.kind === kind ? it.table.name : []));

test('a staged table is dropped after its last use, unless any part of the plan names it', () => {
  const dropped = (plan) => namesOf(withSpentDropped(plan, plan.sources), 'drop-table');
  const query = { kind: 'select', columns: [], from: { table: ROWS } };

  expect(dropped(PLAN)).toEqual(expect.arrayContaining(['patients.csv', ROWS.name]));
  expect(dropped({ ...PLAN, somethingNew: [{ query }] })).not.toContain(ROWS.name);
});

test('a server stores no view that only picks rows, but for one that is looked up in', () => {
  const { tables } = withViewsInlined(PLAN);
  const read = tables.flatMap(({ build }) => build.flatMap(tablesReadBy)).map(({ name }) => name);

  expect(namesOf(PLAN.tables, 'view')).toContain('person: candidates');
  expect(namesOf(tables, 'view')).toEqual(['person: ids']);
  expect(read.filter((name) => /candidates|unique by/.test(name))).toEqual([]);
});
