import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { inDatabase } from '../load/load-files.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { problemsOf, star } from '../star-loads/star.ts';
import {
  ALL_MARTS,
  asLines,
  BY_MONTH,
  expectedLines,
  FIRST,
  filesOf,
  martLines,
  SECOND,
  STATES,
  visitSpec,
} from './visits.ts';

describe('aggregates and cohorts', () => {
  test('are made with a fact that is replaced, and a cohort’s view outlasts the run', async () => {
    const out = join(scratchFolder(), 'visits.duckdb');
    const target = star(visitSpec(ALL_MARTS, { incremental: '' }), out);
    await target.run(filesOf(FIRST));
    await target.run(filesOf(SECOND));
    const read = async (name) => asLines(await inDatabase(out, `select * from ${name}`));
    expect(await martLines(read)).toEqual(expectedLines(SECOND));
    await inDatabase(out, 'update fact_visit set minutes = 1');
    expect(await read('cohort_north')).toEqual([]);
  });

  test('follow every change of an incremental fact, in a folder', async () => {
    const target = star(visitSpec(ALL_MARTS));
    let earlier;
    for (const [change, state] of Object.entries(STATES)) {
      const { warnings } = await target.run(filesOf(state));
      expect(warnings.filter((warning) => warning.includes('agg_'))).toEqual([]);
      expect(await martLines((name) => target.lines(name)), change).toEqual(expectedLines(state));
      const bytes = await martLines((name) => [
        readFileSync(join(target.out, `${name}.csv`), 'utf8'),
      ]);
      if (change === 'nothing changes') expect(bytes).toEqual(earlier);
      earlier = bytes;
    }
  });

  test('are rebuilt when their definition changes, or after they have sat out a run', async () => {
    const out = join(scratchFolder(), 'visits.duckdb');
    const read = async () => asLines(await inDatabase(out, 'select * from agg_month')).sort();
    await star(visitSpec(BY_MONTH.replace('measure: sum', 'measure: min')), out).run(
      filesOf(FIRST),
    );
    await star(visitSpec(BY_MONTH), out).run(filesOf(FIRST));
    expect(await read()).toEqual(expectedLines(FIRST).agg_month);
    await star(visitSpec(''), out).run(filesOf(SECOND));
    await star(visitSpec(BY_MONTH), out).run(filesOf(SECOND));
    expect(await read()).toEqual(expectedLines(SECOND).agg_month);
  });

  test('weigh sums, counts and averages through a bridge', async () => {
    const target = star(BRIDGED);
    const files = {
      'code.csv': 'code\nA\nB\n',
      'coded.csv': 'stay,code\n1,A\n1,B\n2,B\n',
      'stay.csv': 'id,cost\n1,100\n2,10\n3,7\n',
    };
    await target.run(files);
    const coded = () => target.lines('agg_code').filter((line) => /^[AB]/.test(line));
    expect(coded()).toEqual(['A|50.00|0.50|100.00|1', 'B|60.00|1.50|40.00|2']);
    expect(target.rows('agg_code').reduce((sum, row) => sum + Number(row.cost), 0)).toBe(117);
    expect(target.lines('cohort_b')).toEqual(['1', '2']);

    await target.run({ ...files, 'coded.csv': 'stay,code\n1,A\n2,B\n' });
    expect(coded()).toEqual(['A|100.00|1.00|100.00|1', 'B|10.00|1.00|10.00|1']);
  });

  test('cannot be read by a mapping', () => {
    const spec = visitSpec(
      `${BY_MONTH}\n  - { name: copy, fields: [{ name: region, type: text }] }`,
    );
    const reading = `${spec}  - { from: target.agg_month, to: copy, fields: { region: region } }`;
    expect(problemsOf(reading)).toEqual([expect.stringContaining('made after every mapping')]);
  });

  test.each([
    [
      'clinic_wk.region }',
      'clinic_wk.regoin }',
      'dim_clinic has no field "regoin". Did you mean "region"?',
    ],
    ['of: date_wk.year', 'of: minutes.year', 'minutes of fact_visit references no table'],
    [
      'region, type: varchar(20)',
      'region, type: varchar(5)',
      'region, which is varchar(20). Give it that type.',
    ],
    ['measure: max, of: minutes', 'measure: avg, of: minutes', 'An average has decimals.'],
    ['measure: max, of: minutes', 'measure: sum, of: seen', 'A sum needs numbers'],
    [
      'where: minutes >= 20',
      'where: minuets >= 20',
      'In its "where": fact_visit has no field "minuets".',
    ],
    [
      'where: minutes >= 20',
      'where: cast(visit_nk as integer) > 1',
      'It reads text as another type',
    ],
    ['cohort\n    of: fact_visit', 'cohort\n    of: agg_all', 'agg_all has no field "clinic_wk"'],
  ])('are checked: %j as %j', (right, wrong, message) => {
    expect(problemsOf(visitSpec(ALL_MARTS))).toEqual([]);
    expect(problemsOf(visitSpec(ALL_MARTS.replace(right, wrong))).join('\n')).toContain(message);
  });
});

const BRIDGED = `
tables:
  - { name: dim_code, kind: dimension, fields: [{ name: code_wk, type: integer }, { name: code_nk, type: varchar(20) }] }
  - { name: dim_group, kind: group, fields: [{ name: group_wk, type: integer }, { name: size, type: integer, role: member count }] }
  - name: bridge_code
    kind: bridge
    fields:
      - { name: group_wk, type: integer, references: dim_group }
      - { name: code_wk, type: integer, references: dim_code }
      - { name: weight, type: float, role: weight }
  - name: fact_stay
    kind: fact
    grain: stay_nk
    fields:
      - { name: stay_nk, type: varchar(20) }
      - { name: group_wk, type: integer, references: dim_group }
      - { name: cost, type: integer, measure: sum }
  - name: agg_code
    kind: aggregate
    of: fact_stay
    fields:
      - { name: code, type: varchar(20), of: group_wk.code_wk.code_nk }
      - { name: cost, type: "decimal(9, 2)", measure: sum }
      - { name: stays, type: "decimal(9, 2)", measure: count }
      - { name: mean, type: "decimal(9, 2)", measure: avg, of: cost }
      - { name: involved, type: integer, measure: count distinct, of: stay_nk }
  - { name: cohort_b, kind: cohort, of: fact_stay, where: "group_wk.code_wk.code_nk in ('A', 'B')", fields: [{ name: stay_nk, type: varchar(20) }] }
mappings:
  - { from: code.csv, to: dim_code, key: code }
  - { from: coded.csv, to: bridge_code, key: stay, fields: { code_wk: { from: code, references: dim_code } } }
  - from: stay.csv
    to: fact_stay
    key: id
    incremental: { by: keys }
    fields: { cost: cost, group_wk: { from: id, references: dim_group } }
`;
