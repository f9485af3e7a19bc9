import { appendFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withDuckDb } from '../../engines/duckdb/duckdb.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { generated } from './generated.ts';

const HEAD = `
version: 1
target:
  name: small
  tables:
    - name: order
      fields:
        - { name: offset, type: integer }
        - { name: 2nd dose, type: varchar(9) }
        - { name: both, type: varchar(9) }
        - { name: left_out, type: date, required: true }
        - { name: fixed, type: varchar(9) }
mappings:`;

const FIRST = String.raw`
  - from: visits.csv
    to: order
    logic: "*/ first\rdrop table visits;"
    where: kind <> 'test'
    fields:
      offset: { from: kind, values: { "O'Brien": 1 }, else: 0, comment: "why\nnot" }
      2nd dose: upper(kind)
      both: { from: [kind, end] }
      fixed: { constant: "007" }`;

const OTHERS = `
  - { id: again, from: visits.csv, to: order }
  - { from: ../up, to: order }`;

test('a skeleton is valid SQL, with the notes as comments and the gaps marked', async () => {
  const files = await generated(scratchFolder({ 'spec.yaml': HEAD + FIRST + OTHERS }), 'skeleton');
  expect(Object.keys(files)).toEqual([
    'visits.csv_to_order.sql',
    'visits.csv_to_order_2.sql',
    '_._up_to_order.sql',
  ]);
  const sql = `${files['visits.csv_to_order.sql']}`;
  expect(sql).toContain('-- Logic: */ first\n-- drop table visits;');
  expect(sql).toContain('-- Comment: why\n    -- not');
  expect(sql).toContain('-- TODO: combine kind, end.');
  expect(sql).toContain('-- TODO: not mapped, and required.\n    NULL AS left_out');

  const script = `create table visits as from (values ('O''Brien'), ('test')) t(kind);
    create table "order" ("offset" int, "2nd dose" text, "both" text, left_out date, fixed text);
    ${sql};
    from "order"`;
  const rows = await withDuckDb((db) => db.query(script));
  expect(rows.map(Object.values)).toEqual([[1, "O'BRIEN", "O'Brien", null, '007']]);
});

test('generating again removes what is stale, and never what was edited', async () => {
  const folder = scratchFolder({ 'spec.yaml': HEAD + FIRST + OTHERS });
  await generated(folder, 'skeleton');
  appendFileSync(join(folder, 'skeleton/visits.csv_to_order_2.sql'), '-- mine\n');
  await expect(generated(folder, 'skeleton')).rejects.toThrow('already exists');

  writeFileSync(join(folder, 'spec.yaml'), HEAD + FIRST);
  await generated(folder, 'skeleton');
  const left = readdirSync(join(folder, 'skeleton')).sort();
  expect(left).toEqual(['visits.csv_to_order.sql', 'visits.csv_to_order_2.sql']);
});
