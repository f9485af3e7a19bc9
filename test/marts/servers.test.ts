import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { generate } from '../../host/generate/generate.ts';
import { needMariadb, needPostgresql, startMariadb, startPostgresql } from '../database-servers.ts';
import { psql } from '../dialects/databases.ts';
import { createTables } from '../dialects/same-rows.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { star, starProject } from '../star-loads/star.ts';
import { suiteServer } from '../suite-server.ts';
import {
  ALL_MARTS,
  asLines,
  expectedLines,
  FIRST,
  filesOf,
  martLines,
  SECOND,
  STATES,
  visitSpec,
} from './visits.ts';

/** For each change: the fact's partitions, and the aggregate's months, in which a row is written or removed. */
const TOUCHED = [
  [['2021_05'], ['2021_05']],
  [
    ['2020_01', '2020_02', '2020_04'],
    ['2020_01', '2020_02', '2020_04'],
  ],
  [[], ['2020_01', '2020_03', '2020_04', '2021_05', 'undated']],
  [
    ['2020_01', '2020_03', 'undated'],
    ['2020_01', '2020_03', 'undated'],
  ],
  [[], []],
];

describe.skipIf(!needPostgresql())('on PostgreSQL', () => {
  const server = suiteServer(() => startPostgresql({ hasTls: false }));

  async function schema(name) {
    await server.query(`create schema ${name}`);
    const query = (sql) => server.query(`set search_path to ${name}; ${sql}`);
    return { name, query, url: `${server.url}?schema=${name}` };
  }

  async function script(yaml, format, options) {
    const out = join(scratchFolder(), 'all.sql');
    await generate({ project: starProject(yaml), format, out, dialect: 'postgresql', ...options });
    return out;
  }

  const partitionsOf = async ({ query }) =>
    asLines(
      await query(
        'select tableoid::regclass, count(*) from fact_visit group by 1 order by tableoid::regclass::text',
      ),
    );

  /** A row that is written again gets another `xmin`. */
  async function followChanges(target, load) {
    const versions = async () => [
      await target.query(
        "select replace(tableoid::regclass::text, 'fact_visit_', '') as month, xmin::text, ctid from fact_visit",
      ),
      await target.query(
        "select coalesce(year || '_' || to_char(month, 'FM00'), 'undated') as month, xmin::text, ctid from agg_month",
      ),
    ];
    const differing = (before, after) => {
      const [a, b] = [before, after].map(asLines);
      const lines = [...a.filter((it) => !b.includes(it)), ...b.filter((it) => !a.includes(it))];
      return [...new Set(lines.map((line) => line.split('|')[0]))].sort();
    };
    let before;
    for (const [run, [change, state]] of Object.entries(STATES).entries()) {
      await load(filesOf(state));
      const found = await martLines(async (name) =>
        asLines(await target.query(`select * from ${name}`)),
      );
      expect(found, change).toEqual(expectedLines(state));
      const after = await versions();
      if (before)
        expect(
          after.map((rows, at) => differing(before[at], rows)),
          change,
        ).toEqual(TOUCHED[run - 1]);
      before = after;
    }
  }

  async function expectKeys({ query }) {
    const copy = (id, clinic) =>
      query(`insert into fact_visit (visit_wk, seen, date_wk, paid_wk, clinic_wk)
      select ${id}, seen, date_wk, paid_wk, ${clinic} from fact_visit where visit_nk = '1'`);
    await expect(copy('visit_wk', 'clinic_wk')).rejects.toThrow(/duplicate key/);
    await expect(copy(999, 999)).rejects.toThrow(/foreign key/);
  }

  const PARTITIONED = visitSpec(ALL_MARTS, { partition: 'seen' });

  test('a run writes only in the months that changed', async () => {
    const target = await schema('run');
    await followChanges(target, star(PARTITIONED, target.url).run);
    expect(await partitionsOf(target)).toEqual([
      'fact_visit_2020_01|2',
      'fact_visit_2020_04|1',
      'fact_visit_2021_05|1',
      'fact_visit_undated|1',
    ]);
    await expectKeys(target);
  });

  test('the exported script writes only in the months that changed, in psql', async () => {
    const [source, target] = [await schema('source'), await schema('scripted')];
    const path = await script(PARTITIONED, 'sql', {
      sourceSchema: 'source',
      targetSchema: 'scripted',
    });
    const load = async (files) => {
      await source.query('drop table if exists clinic, visit');
      await createTables({ dialect: 'postgresql', run: source.query }, files);
      await psql(server, path);
    };
    await followChanges(target, load);
    await expectKeys(target);
  });

  test('a table that is replaced is partitioned too, beside a table with a partition’s name', async () => {
    const target = await schema('replaced');
    await target.query('create table fact_visit_2020_02 (mine text)');
    const load = (partition, state) =>
      star(visitSpec('', { incremental: '', partition }), target.url).run(filesOf(state));
    await load('', FIRST);
    await load('seen', FIRST);
    await load('seen', SECOND);
    expect(await partitionsOf(target)).toEqual([
      'fact_visit_2020_01|2',
      'fact_visit_2020_02_1|1',
      'fact_visit_2020_03|1',
      'fact_visit_2021_05|1',
      'fact_visit_undated|1',
    ]);
    await expectKeys(target);
    await load('', SECOND);
    expect(await partitionsOf(target)).toEqual(['fact_visit|6']);
  });

  test('the table definitions run, with the cohort as a view', async () => {
    const target = await schema('defined');
    await psql(server, await script(PARTITIONED, 'ddl', { targetSchema: 'defined' }));
    const kinds = await target.query(`select relname, relkind from pg_class
      where relnamespace = 'defined'::regnamespace and relname ~ '^(cohort|fact)' and relkind <> 'i' order by 1`);
    expect(asLines(kinds)).toEqual(['cohort_north|v', 'fact_visit|p', 'fact_visit_undated|r']);
  });
});

describe.skipIf(!needMariadb())('on MariaDB', () => {
  test('aggregates follow the changes of a fact that is a plain table there', async () => {
    const server = await startMariadb({ hasTls: false });
    onTestFinished(server.stop);
    const target = star(visitSpec(ALL_MARTS, { partition: 'seen' }), server.url);
    for (const [change, state] of Object.entries(STATES).filter((_, at) => at % 2 === 0)) {
      await target.run(filesOf(state));
      const found = await martLines(async (name) =>
        asLines(await server.query(`select * from ${name}`)),
      );
      expect(found, change).toEqual(expectedLines(state));
    }
  });
});
