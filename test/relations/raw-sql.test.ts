import { expect, test } from 'vitest';
import { checkSpec } from '../../spec/mapping/check/check-spec.ts';
import { parseSpec } from '../../spec/mapping/parse-spec.ts';
import { builtInTarget } from '../../spec/target/built-in-targets.ts';
import { specText } from '../spec-text.ts';
import { PARTS } from './cases.ts';

function problemsOf(sql) {
  const relations = [{ name: 'r', sql, columns: { id: 'text' } }];
  const problems = checkSpec(
    parseSpec(specText({ ...PARTS, relations })),
    builtInTarget('cdm-5.4'),
  );
  return problems.filter(({ severity }) => severity === 'error');
}

test.each([
  'select extract(year from start) as id from stays where who is distinct from dx1',
  'with a as (select id from stays), b as (select * from a) select id from b union select id from old',
  'select s.id from (stays s left join target.person p on p.person_id = 1), vocabulary.concept order by 1, 1',
  "select id from stays where who in (select id from people) and dx1 <> '; drop --' /* from x */",
])('%s is one query on the source', (sql) => expect(problemsOf(sql)).toEqual([]));

test.each([
  ['delete from stays', /starts with "select"/],
  ['select 1; drop table person', /one query/],
  ['select id into copy from stays', /cannot hold "into"/],
  ['with gone as (delete from stays) select 1', /cannot hold "delete"/],
  ['select id from stays) a, (select 1', /closes none/],
  ['select * from payroll', /no table "payroll"/],
  ['select * from stays, hr.payroll', /no table "hr.payroll"/],
  ['select (select 1 from stays join (payroll) on true)', /no table "payroll"/],
  ["select * from 'other.csv'", /Name a table/],
  ["select * from read_csv('other.csv')", /cannot call "read_csv"/],
  ["select pg_read_file('notes.txt')", /cannot call "pg_read_file"/],
  ["select own.upper('a')", /cannot call "upper"/],
  ["select 'a\\' from payroll --'", /no backslash/],
])('%s is refused', (sql, message) => {
  expect(problemsOf(sql).map((problem) => problem.message)).toEqual([
    expect.stringMatching(message),
  ]);
});
