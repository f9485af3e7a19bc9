import { join } from 'node:path';
import { expect, test } from 'vitest';
import { generate } from '../../host/generate/generate.ts';
import { needPublicData } from '../needs.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { projectFor } from '../spec-text.ts';
import { CASES } from './cases.ts';
import { describeDatabases } from './databases.ts';
import { expectSameRows, runExported } from './same-rows.ts';
import { expectSameSynthea } from './synthea.ts';

const data = needPublicData();

const CLINIC = {
  tables: {
    who: { id: 'integer key', name: 'varchar(9)', born: 'datetime', kg: 'float', ok: 'boolean' },
  },
  mappings: [
    {
      from: 'people.csv',
      to: 'who',
      key: 'Nr',
      fields: { name: 'Name', born: 'Born', kg: 'Kg', ok: 'Ok' },
    },
  ],
};
const PEOPLE = `
  create table people (nr integer, name char(9), born date, kg decimal(5, 2), ok boolean);
  insert into people values (7, 'Ann', '1980-12-31', 70.50, true), (10, null, null, null, false)`;

describeDatabases((database) => {
  const scriptsOf = async (parts, format) => {
    const project = await projectFor(parts);
    const request = { project, format, dialect: database.dialect, out: scratchFolder() };
    return (await generate(request)).files;
  };
  const runAll = async (files) => {
    for (const file of files) await database.runScript(file);
  };
  const ids = async () => (await database.rows('who', ['id', 'name'])).map(String).sort();

  test.for(Object.keys(CASES))("the script gives DuckDB's rows: %s", (name) =>
    expectSameRows(database, CASES[name]),
  );

  test.skipIf(!data)("the Synthea example gives DuckDB's rows and ids", { timeout: 600_000 }, () =>
    expectSameSynthea(database, join(data, 'synthea', process.env.WARREN_SYNTHEA ?? 'dbt-27')),
  );

  test('scripts in sessions of their own read typed columns, keep ids and clear up', async () => {
    await database.renew();
    await database.run(PEOPLE);
    const scripts = await scriptsOf(CLINIC, 'sql');
    await runAll(scripts);
    expect(await database.rows('who', ['id', 'name', 'born', 'kg'])).toContainEqual([
      '2',
      'Ann',
      expect.stringMatching(/^1980-12-31 00:00:00/),
      '70.5',
    ]);

    await database.run("insert into people (nr, name) values (1, 'Bo')");
    await runAll(scripts);
    expect(await ids()).toEqual(['1,', '2,Ann', '3,Bo']);
    await expect(database.run('insert into who (id) values (3)')).rejects.toThrow(/duplicate/i);
    const tables = await database.run(`select table_name as name from information_schema.tables
      where table_schema in ('public', 'clinic')`);
    expect(tables.map(({ name }) => name).sort()).toEqual([
      '_warren_key_map',
      '_warren_ledger',
      '_warren_rejects',
      'people',
      'who',
    ]);
  });

  test('a script that fails or is left out leaves the target as it was', async () => {
    await database.renew();
    await database.run(PEOPLE);
    const [source, stage, publish] = await scriptsOf(CLINIC, 'sql');
    await runAll([source, stage, publish]);
    await database.run('delete from people');
    await expect(runAll([source, publish])).rejects.toThrow(/done_1/);
    await database.run('insert into people (nr) values (null), (null), (3)');
    const project = await projectFor(CLINIC);
    for (const maxRejects of ['', '66.6%', '1']) {
      await expect(runExported(database, project, { maxRejects })).rejects.toThrow(
        'people.csv to who rejected more than',
      );
    }
    await database.run('alter table people drop column kg');
    await expect(runExported(database, project)).rejects.toThrow(/kg/i);
    expect(await ids()).toEqual(['1,', '2,Ann']);
  });

  test("a script replaces nothing that is not the spec's, and keeps what reads its own", async () => {
    await database.renew();
    await database.run(`${PEOPLE}; create table who (id integer, name text);
      insert into who values (9, 'Mine')`);
    const scripts = await scriptsOf(CLINIC, 'sql');
    await expect(runAll(scripts)).rejects.toThrow('who has rows that this spec did not load');
    expect(await ids()).toEqual(['9,Mine']);

    await database.run('delete from who');
    await runAll(scripts.slice(2));
    await database.run(`create view named as select name from who; delete from people where nr = 10;
      create table mine (id integer, foreign key (id) references who (id))`);
    await expect(runAll(scripts)).rejects.toThrow(/mine/);
    expect(await ids()).toEqual(['1,', '2,Ann']);
    await database.run('drop table mine');
    await runAll(scripts.slice(2));
    expect(await database.rows('named', ['name'])).toEqual([['Ann']]);
  });

  test('the DDL makes the CDM, whose keys then hold', async () => {
    await database.renew();
    const [tables, ...keys] = await scriptsOf({ mappings: [] }, 'ddl');
    await runAll([tables, tables, ...keys]);
    await database.run('insert into location (location_id) values (1)');
    await database.run('insert into care_site (care_site_id, location_id) values (1, 1)');
    await expect(
      database.run('insert into care_site (care_site_id, location_id) values (2, 2)'),
    ).rejects.toThrow(/foreign key/i);
  });
});
