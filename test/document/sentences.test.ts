import { expect, test } from 'vitest';
import { expressionPhrase } from '../../generator/document/sentences/expression-phrase.ts';
import { plain } from '../../generator/document/text.ts';

test.each([
  ['year(born)', 'the year of born'],
  ['upper(trim(sex))', 'sex without spaces around it in upper case'],
  ['round(dose)', 'dose rounded to 0 decimals'],
  ['coalesce(a, b, c)', 'the first of a, b and c that is not empty'],
  ["kind in ('a', 'O''Brien')", "kind is one of “a” and “O'Brien”"],
  ['year(born) > 1900 and a is null', 'the year of born is more than 1900 and a is empty'],
  ['a = 1 and (b = 2 or c = 3)', 'a is 1 and (b is 2 or c is 3)'],
  ['a = 1 and b = 2 or c = 3', '(a is 1 and b is 2) or c is 3'],
  ['not (a = 1 or b = 2)', 'it is not so that (a is 1 or b is 2)'],
  ['not voided', 'voided is false'],
  ["date_trunc(seen, 'month')", 'the start of the month of seen'],
  ['a - (b - c)', 'a minus (b minus c)'],
  ['(a + b) * c', '(a plus b) times c'],
  ['upper(a || b)', '(a followed by b) in upper case'],
  ["case a when 1 then 'x' else null end", '“x” if a is 1; otherwise nothing'],
  [
    'case when b = 1 then try_cast(a as date) end',
    '(a read as a date, or nothing if it cannot be read so) if b is 1; otherwise nothing',
  ],
  ["cast(a as date, 'DD/MM/YYYY')", 'a read as a date in the format DD/MM/YYYY'],
  ['year(born', 'year(born'],
])('%s reads "%s"', (expression, words) => {
  expect(plain(expressionPhrase(expression, undefined))).toBe(words);
});
