import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runLoad } from '../../host/run/run-load.ts';
import { describeDatabases } from '../dialects/databases.ts';
import { intoFolder } from '../kept-tables/ways.ts';
import { inDatabase } from '../load/load-files.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { starProject } from '../star-loads/star.ts';

const project = starProject(`
tables:
  - { name: note, grain: note_nk, fields: [{ name: note_nk, type: varchar(9) }, { name: body, type: text }] }
mappings:
  - from: notes
    to: note
    key: id
    incremental: { by: audit, columns: [created, changed], lookBack: 1 }
    fields: { note_nk: id, body: body }
`);

const BODY = '(select body from bodies b where b.id = s.id)';

/** The view fails for a row that has two bodies, which shows that the database left it unread. */
async function readsOnlyNewRows({
  run,
  source,
  out,
  rows,
  time,
  text = 'varchar(9)',
  body = BODY,
}) {
  await run(`
    create table stamps (id ${text}, created ${time}, changed ${time});
    create table bodies (id ${text}, body varchar(9));
    create view notes as select s.*, ${body} as body from stamps s;
    insert into stamps values ('a', '2020-01-01', null), ('A', '2020-01-02', null), ('b', '2020-01-03', null),
      ('c', '2020-03-01', null), ('d', null, null);
    insert into bodies select id, 'old' from stamps`);
  await runLoad({ project, source, out }, () => {});
  await run(`
    insert into bodies values ('a', 'unread'), ('e', 'added'), ('b', 'unread');
    insert into stamps values ('e', '2020-02-29 23:00:00', null);
    update stamps set changed = '2020-03-02' where id = 'A';
    update bodies set body = 'new' where id in ('A', 'c', 'd')`);
  const { ledger } = await runLoad({ project, source, out }, () => {});
  expect(ledger).toMatchObject([{ read: 6, loaded: 4, unchanged: 2 }]);
  const found = (await rows('note', ['note_nk', 'body'])).map((row) => row.join(' '));
  expect(found.sort()).toEqual(['A new', 'a old', 'b old', 'c new', 'd new', 'e added']);
}

test('a DuckDB file gives only the rows from the watermark on', () => {
  const source = join(scratchFolder(), 'source.duckdb');
  const run = (sql) => inDatabase(source, sql);
  // DuckDB would test a subquery's number of rows even to count.
  const bodies = "(select string_agg(body, '+') from bodies b where b.id = s.id)";
  const body = `cast(${bodies} as enum('old', 'new', 'added'))`;
  return readsOnlyNewRows({ ...intoFolder(), run, source, time: 'timestamp', body });
});

const TYPES = {
  PostgreSQL: { time: 'timestamptz' },
  MariaDB: { time: 'datetime', text: 'varchar(9) binary' },
};

describeDatabases((database, name) => {
  test.for(['a folder', 'itself'])(
    'gives only the rows from the watermark on, to %s',
    async (way) => {
      await database.renew();
      const { run, url, rows } = database;
      const target = way === 'itself' ? { out: url, rows } : intoFolder();
      await readsOnlyNewRows({ ...target, ...TYPES[name], run, source: url });
    },
  );
});
