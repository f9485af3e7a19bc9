import { expect, test } from 'vitest';
import { checkSpec } from '../../spec/mapping/check/check-spec.ts';
import { specOfExpressions } from '../load/expression-cases.ts';
import { projectOf } from '../spec-text.ts';

test.each([
  ['1 + yeer(born)', 'yeer', /Did you mean "year"/],
  ['substr(name, 1, 2)', 'substr', /Write substring\(text, start, length\)/],
  ['upper(name, 1)', 'upper(name, 1)', /Write upper\(text\)/],
  ["name = 'O'Brien'", 'Brien', /Expected an operator/],
  ["name = 'open", "'", /no closing quote/],
  ['(n + 1', '1', /Add "\)" at the end/],
  ['code = 007', '007', /Put it in quotes/],
  ['icd in (250, 401)', '250', /icd holds text. Put a code in quotes: '250'/],
  ['nullif(icd, 250)', '250', /icd holds text/],
  ['case coalesce(icd, 0) when 250 then 1 end', '250', /icd holds text/],
  ['left(name, 9999999999)', '9999999999', /up to 2,147,483,647/],
  ['three more words', 'more', /double quotes/],
  ['year(end)', 'end', /double quotes/],
  ['n = null', 'null', /is null/],
  ["name = ''", "''", /is null/],
  ['year(n + 1)', 'n + 1', /a number, but a date is needed/],
  ['seen - born', 'seen', /days_between/],
  ['name < code', 'name', /cast\(/],
  ["born > '31/12/2020'", "'31/12/2020'", /Write it as 2020-12-31/],
  ["year('2021-02-29')", "'2021-02-29'", /is not a date/],
  ['case when true then 1 else year(born) > 1 end', 'year(born) > 1', /goes with a whole/],
  ['cast(n as blob)', 'blob', /text, integer/],
  ["cast(name as date, 'DD/MM')", 'name', /not a date format/],
  ["regexp_like(name, 'O''B(?=r)')", '(?=', /look-around/],
  ["regexp_like(name, 'a.*?b')", '?', /as little as possible/],
  ["regexp_like(name, '\\bx')", '\\b', /Not every database has/],
  ["regexp_like(name, 'a(b')", '(', /never closed/],
  ["regexp_like(name, '[[:alpha:]]')", '[[:alpha:]', /named classes/],
  ['regexp_like(name, code)', 'code', /Write the pattern out/],
  ["regexp_extract(name, '(a)', 2)", '2', /no group 2/],
  ["regexp_replace(name, 'a*', 'b')", "'a*'", /nothing to replace/],
  ["json_value(doc, '$.a[*]')", '[*]', /Write a path as/],
  ["date_add(born, 1, 'moon')", "'moon'", /Choose from: second/],
  ["format_date(born, 'DD/mm/YYYY')", 'mm', /Write a format with YYYY/],
  ['substring(name, 0, 2)', '0', /count from 1/],
  ['n > $limit', '$limit', /no parameter "limit"/],
  ['1; drop table t', ';', /Expected an operator/],
  ['constructor(n)', 'constructor', /no function/],
  [`${'('.repeat(5000)}n`, '(', /more than 100 levels/],
  [`n${' + n'.repeat(5000)}`, 'n', /more than 100 levels/],
])('mistake %$ is pointed at, with its remedy', (expression, stretch, message) => {
  const { spec, model } = projectOf(specOfExpressions([expression]));
  const [problem] = checkSpec(spec, model);
  expect(problem).toMatchObject({ severity: 'error', message: expect.stringMatching(message) });
  expect(expression.slice(problem.within.start, problem.within.end)).toBe(stretch);
});
