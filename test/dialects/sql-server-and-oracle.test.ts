import { describe, expect, test } from 'vitest';
import { dialectNamed } from '../../host/generate/dialect-named.ts';
import { renderDdl } from '../../host/generate/sql.ts';
import { CASES } from './cases.ts';
import { ERAS, scriptOf, withField } from './script-of.ts';

// No server of these runs here. Each test holds the scripts to a rule of the vendor's manual.

describe('SQL Server', () => {
  const BINARY = 'collate Latin1_General_100_BIN2';

  test('text with $( keeps its characters', () => {
    expect(dialectNamed('sqlserver').text('a $(b) c')).toBe("(N'a $' + N'(b) c')");
  });

  test("text that no source column gave does not get the database's collation", async () => {
    const script = await scriptOf(withField("case when x > 1 then 'a' else 'A' end"), 'sqlserver');
    expect(script).toContain(`else N'A' ${BINARY}`);
    expect(await scriptOf(withField('length(x)'), 'sqlserver')).toContain(`${BINARY}) as [value]`);
  });

  test('a hashed expression names one collation, and none twice over', async () => {
    const script = await scriptOf(withField("md5(x || '-')"), 'sqlserver');
    const [hashed] = /hashbytes\(.*? as varchar\(max\)\)/s.exec(script);
    expect(new Set(hashed.match(/collate \w+/g))).toEqual(new Set([`${BINARY}_UTF8`]));
    expect(hashed).not.toContain(') collate');
  });

  test('raw SQL that starts with `with` is not made a subquery', async () => {
    const script = await scriptOf(CASES['every step of a relation'].parts, 'sqlserver');
    expect(script).toMatch(/create view \S+ as\nwith /);
    expect(script).not.toMatch(/\(\s*with /);
  });

  test('a view is not named with its database', async () => {
    const script = await scriptOf(ERAS, 'sqlserver', { targetSchema: 'omop.cdm' });
    expect(script).toContain('create view [cdm].[_warren_vocabulary_concept] as');
    expect(script).not.toContain('view [omop]');
  });

  test('Synapse fills no table from an ordered query, and still orders the ledger', async () => {
    const ordered = (await scriptOf(ERAS, 'synapse'))
      .split('\nGO\n')
      .filter((it) => /^order by/m.test(it));
    expect(ordered).toEqual([expect.stringMatching(/^from \[_warren_ledger\]$/m)]);
  });

  test('PDW writes a number as text without format()', async () => {
    expect(await scriptOf(withField('x / 3'), 'pdw')).not.toContain('format(');
  });
});

describe('Oracle', () => {
  const { templates, text } = dialectNamed('oracle');

  test('|| skips null there, so what is joined from an empty value is not read', () => {
    expect(templates['in 15 digits']('v', 's')).toMatch(/^case\s+when s is not null/);
    expect(templates.make_datetime('d', 't')).toMatch(/when d is not null\s+and t is not null/);
  });

  test('empty text is not taken for a missing value', () => {
    expect(templates['<>']('x', text(''))).toBe('length(x) > 0');
    expect(templates['||'](templates.coalesce('x', text('')), "'z'")).not.toContain('is not null');
    expect(templates.replace('x', "'a'", text(''))).not.toContain('is not null');
    expect(templates.replace('x', 'y', "'a'")).toContain('y is not null');
  });

  test('no line is too long for SQL*Plus', async () => {
    const names = Array.from({ length: 120 }, (_, at) => `a_rather_long_name_${at}`);
    const fields = Object.fromEntries(names.map((name) => [name, name]));
    const tables = {
      t: { id: 'integer key', ...Object.fromEntries(names.map((it) => [it, 'text'])) },
    };
    const mappings = [{ from: 's', to: 't', fields, logic: 'één woord; '.repeat(400) }];
    const lines = (await scriptOf({ tables, mappings }, 'oracle')).split('\n');
    expect(Math.max(...lines.map((line) => Buffer.byteLength(line)))).toBeLessThan(2499);
    const prose = lines.filter((line) => line.includes('woord'));
    expect(prose.filter((line) => !/^\s*--.*[^;]$/.test(line))).toEqual([]);
    expect(prose.join().match(/woord/g)).toHaveLength(400);
  });

  test('a guard fails with its own words', async () => {
    const script = await scriptOf(withField('x'), 'oracle');
    expect(script).toMatch(/rejected more than[^;]*raise_application_error\(-20000, it\.problem\)/);
  });

  test("an index lies in its table's schema", async () => {
    const script = await scriptOf({ mappings: [] }, 'oracle', { targetSchema: 'cdm' }, renderDdl);
    expect(script).toMatch(/^create index "CDM"\."IX_\w+" on "CDM"\./m);
  });
});
