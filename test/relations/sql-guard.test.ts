import { existsSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { quoteIdentifier, quoteLiteral } from '../../engines/dialects/quote.ts';
import { withDuckDb } from '../../engines/duckdb/duckdb.ts';
import { generate } from '../../host/generate/generate.ts';
import { embeddedWorkplace } from '../../loader/workplace.ts';
import { ExpressionError } from '../../spec/expression/syntax.ts';
import { readSelect } from '../../spec/relations/sql/read-select.ts';
import { load } from '../load/load-files.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { projectOf } from '../spec-text.ts';
import { sourceOf } from './load-steps.ts';

const SOUND = [
  'select x from own',
  'select trim ( both x from y ) , extract ( year from x ) from own a , own b where x is distinct from y',
  'with w as ( select x from own ) select ( select 1 from w ) from ( own a join own b on a . x = 1 ) order by 1 , 2',
  'select x from ( values ( 1 ) , ( 2 ) ) v , own where x in ( select 1 ) group by 1 union select 1 , x from own',
];
// biome-ignore format: a table of short values, with those of a kind on one line.
const PIECES = [
  'other', ', other', 'from other', '( from other )', 'join other', "'other.csv'", 'glob ( x )',
  '(', ')', ',', '.', 'as', 'is', 'not', 'distinct', 'by', 'group', 'order', 'union', 'select',
  'with', 'values', 'trim', 'from', 'a .', 'as is', 'as order', '"from"', 'on true',
];

/** The query as it would run, or nothing if it is refused. Only the table `own` is known. */
function admitted(sql) {
  const nameTable = (name, span) => {
    if (name === 'own') return name;
    throw new ExpressionError('unknown', span);
  };
  try {
    const { parts } = readSelect(sql, nameTable);
    return [
      parts
        .map((it) => (typeof it === 'string' ? it : quoteIdentifier(it.name ?? it.input)))
        .join(''),
    ];
  } catch (error) {
    if (error instanceof ExpressionError) return [];
    throw error;
  }
}

test("in DuckDB's own reading, no query that is admitted names another table", async () => {
  const edit = fc.tuple(fc.nat(), fc.nat(1), fc.constantFrom(...PIECES));
  const edited = fc
    .tuple(fc.constantFrom(...SOUND), fc.array(edit, { maxLength: 3 }))
    .map(([sql, edits]) =>
      edits
        .reduce(
          (words, [at, cut, piece]) => words.toSpliced(at % (words.length + 1), cut, piece),
          sql.split(' '),
        )
        .join(' '),
    );
  const queries = new Set(fc.sample(edited, { seed: 5, numRuns: 20_000 }).flatMap(admitted));
  const trees = await withDuckDb((db) =>
    db.query(`select sql, json_serialize_sql(sql)::varchar as tree
      from (select unnest([${[...queries].map(quoteLiteral)}]) as sql)`),
  );
  const parsed = trees.filter(({ tree }) => !JSON.parse(tree).error);
  expect(parsed.length).toBeGreaterThan(200);
  expect(parsed.filter(({ tree }) => tree.includes('"table_name":"own"'))).not.toEqual([]);
  const reaches = /"TABLE_FUNCTION"|"table_name":"(?!own"|_with_\d+")/;
  expect(parsed.filter(({ tree }) => reaches.test(tree)).map(({ sql }) => sql)).toEqual([]);
});

test('the database that runs a spec reaches no file, whatever a query says', async () => {
  const folder = scratchFolder({ 'other.csv': 'x\n1\n' });
  const [other, written] = ['other.csv', 'written.csv'].map((name) => join(folder, name));
  await withDuckDb(async (db) => {
    const read = `from read_csv(${quoteLiteral(other)})`;
    const workplace = await embeddedWorkplace(db);
    expect(await db.query(read)).toHaveLength(1);
    await workplace.confine();
    await expect(db.query(read)).rejects.toThrow('Permission');
    await expect(db.run(`copy (select 1) to ${quoteLiteral(written)}`)).rejects.toThrow(
      'Permission',
    );
    await expect(db.run('set enable_external_access = true')).rejects.toThrow();
  });
  expect(existsSync(written)).toBe(false);
});

test('a run refuses such a query too, and quotes no value where a sound one fails', async () => {
  const run = (sql) =>
    load(
      {
        tables: { t: { n: 'integer' } },
        source: sourceOf({ 'a.csv': { name: 'VARCHAR' } }),
        relations: [{ name: 'r', sql, columns: { n: 'integer' } }],
        mappings: [{ from: 'r', to: 't', fields: { n: 'n' } }],
      },
      { 'a.csv': 'name,n\nZebedee,1\n' },
    );
  await expect(run("select n from read_csv('a.csv')")).rejects.toThrow('cannot call "read_csv"');
  const { message } = await run('select cast(name as integer) as n from a').catch((error) => error);
  expect(message).toContain('Conversion error');
  expect(message).not.toContain('Zebedee');
});

test('neither a run nor an exported script reads a file beside the source', async () => {
  const folder = scratchFolder({ 'other.csv': 'n,m\n1,2\n', 'in/a.csv': 'n,m\n1,2\n' });
  const mappings = [{ from: '../other.csv', to: 't', fields: { n: 'n' } }];
  const spec = { tables: { t: { n: 'integer' } }, mappings };
  await expect(load(spec, {}, { source: join(folder, 'in') })).rejects.toThrow('other.csv');
  const request = { project: projectOf(spec), format: 'sql', out: join(folder, 'load.sql') };
  await expect(generate(request)).rejects.toThrow("outside the source's folder");
});
