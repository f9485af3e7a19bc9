import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withDuckDb } from '../../engines/duckdb/duckdb.ts';
import { writeCsv } from '../../engines/duckdb/write-csv.ts';
import { duckDbSession, tableSql } from '../../loader/duckdb-session.ts';
import { readExactCsv } from '../../loader/upkeep/exact-csv.ts';
import { parseFieldType } from '../../spec/target/field-type.ts';

const TEXTS = `'', null, ' ', 'NULL', '"', '#', chr(10), chr(13), 'a' || chr(13) || chr(10), '\\.', chr(65279) || 'x'`;

test.for([
  ['text', TEXTS],
  ['text', `repeat('a,"' || chr(10), 900000), null`],
  ['float', `0.1::double + 0.2::double, 1e-300, -1.7976931348623157e308, null`],
  ['numeric(38,10)', `'1234567890123456789012345678.0123456789', null`],
  ['datetime', `'0001-01-01 00:00:00.000001', '9999-12-31 23:59:59.999999', null`],
  ['time', `'23:59:59.5', null`],
  ['boolean', 'true, false, null'],
])('%s comes back from a file as it went (%#)', ([declared, values]) =>
  withDuckDb(async (db) => {
    const session = await duckDbSession(db);
    const type = parseFieldType(declared);
    for (const names of [['a'], ['a', 'b']]) {
      const columns = names.map((name) => ({ name, type }));
      const [from, into] = ['from', 'into'].map((name) => ({ area: 'source', name }));
      await session.run(
        [from, into].map((table) => ({
          kind: 'create-table',
          table,
          columns,
          ifExists: 'replace',
        })),
      );
      await db.run(
        `insert into ${tableSql(from)} select ${names.map(() => 'v')} from unnest([${values}]) t(v)`,
      );
      const path = join(db.folder, 'table.csv');
      await writeCsv(db, { sql: `from ${tableSql(from)}` }, path);
      await readExactCsv(db, { path, hasHeader: true }, { table: into, columns });
      const rows = (table) => db.query(`select md5(columns(*)::text) from ${tableSql(table)}`);
      expect(await rows(into)).toEqual(await rows(from));
    }
  }),
);
