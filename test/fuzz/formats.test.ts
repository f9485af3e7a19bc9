import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PERL_STYLE, printPattern } from '../../engines/dialects/print-pattern.ts';
import { quoteLiteral } from '../../engines/dialects/quote.ts';
import { withDuckDb } from '../../engines/duckdb/duckdb.ts';
import { dateFormatFault } from '../../spec/expression/formats/date-pattern.ts';
import { measurePattern } from '../../spec/expression/formats/measure-pattern.ts';
import { parsePattern, TextError } from '../../spec/expression/formats/pattern.ts';
import { csvOf } from '../csv.ts';
import { load } from '../load/load-files.ts';
import { fuzz, slipsIn, unlessRefused } from './fuzz.ts';

const SETS = ['[a-c]', '[^a]', '[\\]^-]', '[\\d.]', '[&&a]', '[+--]', '[\\^-a]', '[[]', '[\\\\-^]'];
const ATOMS = [...'ab1.-^$é ', '\\d', '\\W', '\\.', '\\\\', '\\n', '\\[', ...SETS];
const { pattern } = fc.letrec((tie) => ({
  piece: fc.tuple(
    fc.oneof(
      { maxDepth: 2 },
      { arbitrary: fc.constantFrom(...ATOMS), weight: 4 },
      { arbitrary: tie('pattern').map((inner) => `(?:${inner})`), weight: 1 },
    ),
    fc.constantFrom('', '', '', '?', '*', '+', '{2}', '{0,2}', '{01}', '|a'),
  ),
  pattern: fc.array(tie('piece'), { minLength: 1, maxLength: 3 }).map((all) => all.flat().join('')),
}));

test('a pattern that is accepted matches in DuckDB what it matches in JavaScript', () =>
  withDuckDb((db) => {
    const text = fc.string({ unit: fc.constantFrom(...'ab1.-^]\\[&,_é\n'), maxLength: 3 });
    const patterns = fc.oneof(pattern, slipsIn(pattern, [...'()[]{}|\\^-,'], 1));
    return fuzz(
      400,
      fc.tuple(patterns, fc.array(text, { minLength: 8 })),
      async ([given, texts]) => {
        if (!(await unlessRefused(() => parsePattern(given), TextError))) return;
        const own = new RegExp(given);
        const sql = quoteLiteral(printPattern(given, PERL_STYLE));
        const list = texts.map((it, at) => `regexp_matches(${quoteLiteral(it)}, ${sql}) as t${at}`);
        const [row] = await db.query(`select ${list.join(', ')}`);
        expect(Object.values(row)).toEqual(texts.map((it) => own.test(it)));
        expect(measurePattern(given).matchesNothing).toBe(own.test(''));
      },
    );
  }));

const SPELLED = {
  YYYY: '1987',
  YY: '87',
  MM: '11',
  MON: 'Nov',
  DD: '23',
  HH: '10',
  MI: '42',
  SS: '56',
  AM: 'AM',
};

test('a date format that is accepted reads the date that was written in it', () => {
  const sign = fc.constantFrom('', ...' /-.,:%_\\\'"[(*+?^$|#T年é', '%d', ', ', ' de ');
  const date = fc
    .tuple(fc.constantFrom('YYYY', 'YY'), fc.constantFrom('MM', 'MON'))
    .chain((parts) => fc.shuffledSubarray([...parts, 'DD'], { minLength: 3 }));
  const time = fc.constantFrom(
    [],
    [],
    ['HH', 'MI'],
    ['HH', 'MI', 'SS'],
    ['HH', 'MI', 'AM'],
    ['HH'],
    ['MI'],
    ['HH', 'HH'],
    ['AM', 'HH', 'MI'],
  );
  const signs = fc.array(sign, { minLength: 6, maxLength: 6 });
  const example = fc.tuple(date, time, signs, fc.nat(4)).map(([day, clock, between, order]) => {
    const parts = order === 4 ? [...clock, ...day] : [...day, ...clock];
    const join = (words) =>
      words.map((word, at) => (at > 0 ? between[at - 1] : '') + word).join('');
    const format = join(parts) + (day.includes('YY') ? ' from 1930' : '');
    return { format, text: join(parts.map((part) => SPELLED[part])) };
  });
  return fuzz(2, fc.array(example, { minLength: 30, maxLength: 30 }), async (all) => {
    const found = { format: 'YY:DD-MM from 1930', text: '87:23-11' };
    const sound = [found, ...all].filter(({ format }) => !dateFormatFault(format));
    const fields = sound.map(({ format }, at) => ({ name: `date${at}`, type: 'DATE', format }));
    const each = (value) =>
      Object.fromEntries(fields.map(({ name }, at) => [name, value(name, at)]));
    const spec = {
      tables: { t: each(() => 'date') },
      source: [{ name: 's.csv', fields }],
      mappings: [{ from: 's.csv', to: 't', fields: each((name) => `try_cast(${name} as date)`) }],
    };
    const { rows } = await load(spec, { 's.csv': csvOf([each((_, at) => sound[at].text)]) });
    const read = Object.values(rows('t')[0]);
    expect(sound.filter((_, at) => read[at] !== '1987-11-23')).toEqual([]);
  });
});
