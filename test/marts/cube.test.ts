import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { generate } from '../../host/generate/generate.ts';
import { needPostgresql, startPostgresql } from '../database-servers.ts';
import { needMondrian } from '../needs.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { projectOf } from '../spec-text.ts';
import { suiteServer } from '../suite-server.ts';
import { askMondrian } from './ask-mondrian.ts';

const MODEL = readFileSync(join(import.meta.dirname, 'cube-model.yaml'), 'utf8');
const classPath = needPostgresql() && needMondrian();

async function write(format, folder, model = MODEL, options = {}) {
  const project = projectOf({ target: parse(model), mappings: [] });
  const out = join(folder, format === 'cube' ? 'cube.xml' : 'tables.sql');
  await generate({ project, format, out, dialect: 'postgresql', targetSchema: 'dw', ...options });
  return out;
}

// Ann has two versions. Stay d is voided. Ann has two diagnoses, and Bob one of them.
const ROWS = `set search_path to dw;
insert into dim_date values (20200105, 2020, 1, 5, 'January'), (20200210, 2020, 2, 10, 'February'),
  (20200401, 2020, 4, 1, 'April'), (-2, null, null, null, 'Not applicable');
insert into dim_region values (1, 'North'), (2, 'South');
insert into dim_district values (1, 'Hill', 1), (2, 'Lake', 1), (3, 'Port', 2);
insert into dim_group values (1, 2), (2, 1);
insert into dim_diagnosis values (1, 'D1', 'Asthma'), (2, 'D10', 'Gout'),
  (-1, null, 'Unknown'), (-2, null, 'Not applicable');
insert into bridge_group values (1, 1, 0.5), (1, 2, 0.5), (2, 2, 1);
insert into dim_patient values (1, 'ann', 'Ann', 'O''Hara', true, 1, 1, null, null),
  (2, 'ann', 'Anna', 'Quay', true, 3, 1, null, null), (3, 'bob', 'Bob', 'Reed', false, 2, 2, null, null);
insert into fact_stay values ('a', null, 1, 3, 3, 20200105, 20200210, 'A', 100, 1, false),
  ('b', null, 2, 3, 3, 20200210, -2, 'A', 30, null, false),
  ('c', null, 3, 1, 1, 20200210, 20200401, 'B', 7, 4, null),
  ('d', null, 3, 1, 1, 20200210, 20200401, 'B', 5000, 9, true);
insert into fact_stock values (20200105, 1, 10), (20200105, 2, 20), (20200210, 1, 14), (20200210, 2, 26)`;

const COST = '[Measures].[Cost [$]]]';
const by = (rows, cube = 'stay', measures = COST, where = '') =>
  `select {${measures}} on columns, non empty ${rows} on rows from [${cube}] ${where}`;

const QUERIES = {
  members: by('[patient].[patient].Members'),
  versions: by('[patient.city].[city].Members'),
  outriggers: by('[patient.place].[city].Members'),
  outriggerAndDimension: by(
    '[patient.district].[district].Members * [district].[district].Members',
  ),
  rolesWithOutriggers: by('[patient.place].[region].Members * [escort.place].[region].Members'),
  roles: by('[admitted].[month].Members * [left].[month].Members'),
  toDate: `with member [Measures].[so far] as Sum(Ytd([admitted].CurrentMember), ${COST})
    ${by('{[admitted].[2020].[1], [admitted].[2020].[2]}', 'stay', '[Measures].[so far]')}`,
  monthNames: by('[admitted.month_name].[month_name].Members'),
  degenerate: by('[ward].Members', 'stay', '[Measures].[count], [Measures].[score]]]'),
  sliced: by('[ward].[ward].Members', 'stay', COST, 'where [patient.Is "big" <&>].[true]'),
  bridge: by(
    '[diagnosis].Members',
    'stay by diagnosis',
    `${COST}, [Measures].[count], [Measures].[count involved], [Measures].[score]]]`,
  ),
  special: `select {${COST}} on columns, [diagnosis].[code].Members on rows from [stay by diagnosis]`,
  snapshot: by('{[date].[2020], [date].[2020].Children}', 'stock', '[Measures].[beds]'),
  snapshotSliced: by(
    '[district].[district].Members',
    'stock',
    '[Measures].[beds]',
    'where {[date].[2020].[1], [date].[2020].[2]}',
  ),
};

describe.skipIf(!classPath)('the cube schema, in Mondrian', () => {
  const server = suiteServer(() => startPostgresql({ hasTls: false }));
  let answers;
  beforeAll(async () => {
    await server.query(
      `create schema dw; ${readFileSync(await write('ddl', server.folder), 'utf8')}`.replace(
        /^\\.*/gm,
        '',
      ),
    );
    await server.query(ROWS);
    answers = askMondrian(classPath, await write('cube', server.folder), server.port, QUERIES);
  });
  const lines = (name) => answers[name].map((row) => row.join(' '));

  test('keeps the versions of a member together, and leaves voided rows out', () => {
    expect(lines('members')).toEqual(['ann 130', 'bob 7']);
    expect(lines('versions')).toEqual(["O'Hara 100", 'Quay 30', 'Reed 7']);
  });

  test('joins outriggers, also in two roles and beside the same table as a dimension', () => {
    expect(lines('outriggers')).toEqual([
      "North/Hill/O'Hara 100",
      'North/Lake/Reed 7',
      'South/Port/Quay 30',
    ]);
    expect(lines('outriggerAndDimension')).toEqual([
      'Hill Port 100',
      'Lake Hill 7',
      'Port Port 30',
    ]);
    expect(lines('rolesWithOutriggers')).toEqual(['North North 107', 'South North 30']);
  });

  test('uses a calendar in each role, as a time dimension', () => {
    expect(lines('roles')).toEqual([
      '2020/1 2020/2 100',
      '2020/2 (Not applicable)/#null 30',
      '2020/2 2020/4 7',
    ]);
    expect(lines('toDate')).toEqual(['2020/1 100', '2020/2 137']);
    expect(lines('monthNames')).toEqual(['January 100', 'February 37']);
  });

  test('counts and averages by a degenerate dimension', () => {
    expect(lines('degenerate')).toEqual(['All 3 2.5', 'A 2 1', 'B 1 4']);
    expect(lines('sliced')).toEqual(['A 130']);
  });

  test('weighs measures through a bridge, so that the totals are the fact’s own', () => {
    expect(lines('bridge')).toEqual(['All 137 3 3 2.5', 'Asthma 65 1 2 1', 'Gout 72 2 3 3']);
  });

  test('tells the special members apart, although they have no natural key', () => {
    expect(lines('special')).toEqual(['Not applicable ', 'Unknown ', 'Asthma 65', 'Gout 72']);
  });

  test('averages a snapshot over its periods', () => {
    expect(lines('snapshot')).toEqual(['2020 35', '2020/1 30', '2020/2 40']);
    expect(lines('snapshotSliced')).toEqual(['Hill 12', 'Lake 23']);
  });
});

describe('the cube format', () => {
  test('spells names as the database does', async () => {
    const xml = readFileSync(
      await write('cube', scratchFolder(), MODEL, { dialect: 'oracle' }),
      'utf8',
    );
    expect(xml).toContain('<Table name="FACT_STOCK" schema="DW"');
    expect(xml).toContain('foreignKey="ESCORT_WK"');
  });

  test.each([
    [
      'a name that Mondrian would split',
      'name: ward',
      'name: ward.no',
      /"ward.no", which holds a dot/,
    ],
    [
      'a name that Mondrian would not quote',
      'name: ward',
      `name: '"a" or "b"'`,
      /starts with a quote/,
    ],
    ['a model without facts', /kind: fact\n( +(type|grain|time):.*\n)*/g, '\n', /no fact table/],
  ])('refuses %s', async (_, old, replacement, message) => {
    await expect(write('cube', scratchFolder(), MODEL.replace(old, replacement))).rejects.toThrow(
      message,
    );
  });
});
