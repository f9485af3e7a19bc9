import { describe, expect, test } from 'vitest';
import { withDuckDb } from '../../engines/duckdb/duckdb.ts';
import { dialectNamed } from '../../host/generate/dialect-named.ts';
import { renderDdl } from '../../host/generate/sql.ts';
import { ERAS, scriptOf, withField } from './script-of.ts';

// No server of these runs here. Each test holds the scripts to a rule of that database.

describe('BigQuery', () => {
  test('makes no view, since one would not know the default dataset', async () => {
    const script = await scriptOf(ERAS, 'bigquery');
    expect(script).toContain('create or replace table `_warren_vocabulary_concept` as');
    expect(script).not.toMatch(/^(create|drop) [a-z ]*view/m);
  });

  test('a source table does not hide its column of the same name', async () => {
    expect(await scriptOf(withField('x'), 'bigquery')).toContain('from `s` as `_warren_given`;');
  });

  test('partitions by a number as text', async () => {
    const steps = [{ pick: 'first', per: ['cast(x as number)'], order: ['cast(x as text)'] }];
    expect(await scriptOf(withField('x', { steps }), 'bigquery')).toMatch(
      /partition by cast\(`[^`]+` \+ 0 as string\)/,
    );
  });

  test('changes a table only once for all its foreign keys', async () => {
    const script = await scriptOf({ mappings: [] }, 'bigquery', {}, renderDdl);
    const changes = script.match(/^alter table `measurement`[^;]*;/gm);
    expect(changes).toHaveLength(2);
    expect(changes[1].match(/not enforced,\n {2}add constraint/g).length).toBeGreaterThan(5);
  });

  test.for([
    [true, /As one file, .* 1,024,000 bytes .* Name a folder/],
    [false, /"Stage t" is longer than/],
  ])('refuses a script that is too long for one query', async ([isOneFile, message]) => {
    // A spec's text has a limit in characters, and the query one in bytes.
    const parts = withField('x', { logic: 'été '.repeat(175_000) });
    await expect(scriptOf(parts, 'bigquery', { isOneFile })).rejects.toThrow(message);
  });
});

describe('Redshift', () => {
  test('has no column of an unknown type, and no `is` with a boolean', async () => {
    const script = await scriptOf(ERAS, 'redshift');
    expect(script).toContain(`cast('standard' as varchar(max)) as "_lookup_role"`);
    expect(script).not.toMatch(/' as "|is not true/);
  });

  test('keeps the year 0 from the cast that would stop at it', () => {
    const sql = dialectNamed('redshift').templates.make_date('y', 'm', 'd');
    const realDay = new RegExp(`${/'(\^.*)\\\\z'/.exec(sql)[1].replaceAll('\\\\', '\\')}$`);
    const days = ['0000-01-01', '0001-01-01', '2020-2-29', '2021-02-29'];
    expect(days.map((it) => realDay.test(it))).toEqual([false, true, true, false]);
  });

  test('spells a number as a decimal without an exponent', async () => {
    const texts = ['0', '1', '10', '-0.5', '1.15', '100.1', '0.00001234', '999999999999999'];
    const sql = dialectNamed('redshift').convert('x', { from: 'number', to: { kind: 'text' } });
    expect(sql).not.toContain("'e-'");
    // DuckDB has the same functions.
    const values = texts.map((it) => `('${it}'::double)`);
    const query = `select ${sql.replaceAll('(max)', '')} as text from (values ${values}) t (x)`;
    const rows = await withDuckDb((db) => db.query(query));
    expect(rows.map(({ text }) => text)).toEqual(texts);
  });
});
