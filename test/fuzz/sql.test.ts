import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ExpressionError } from '../../spec/expression/syntax.ts';
import { readSelect } from '../../spec/relations/sql/read-select.ts';
import { sqlTokens } from '../../spec/relations/sql/sql-tokens.ts';
import { fuzz, ODD_NAMES, slipsIn, unlessRefused } from './fuzz.ts';

// What an admitted query can reach is tried in test/relations/sql-guard.test.ts.

const QUERIES = fc.constantFrom(
  `select a.x - -1, 'it''s' || "Y y" /* a note */ from own a -- the end\nwhere x::int <> 1.5;`,
  'select count(*) / 2, extract(year from x) from (select x from own o) b group by 2',
);
const PIECES = [...'()\'";.,-*/\\\n\0$', '--', '/*', '*/', '/**/', "''", ...ODD_NAMES];

test('a query with slips is refused, or is passed on as the same tokens', () =>
  fuzz(2000, slipsIn(QUERIES, PIECES), async (sql) => {
    const read = await unlessRefused(() => readSelect(sql, (name) => name), ExpressionError);
    if (!read) return;
    const passed = read.parts.map((it) =>
      typeof it === 'string' ? it : `"${it.name ?? it.input}"`,
    );
    // Leaving a comment out must not join two signs into another comment, or two texts into one.
    const notNames = (tokens) =>
      tokens.filter(({ kind, value }) => !['word', 'quoted'].includes(kind) && value !== '.');
    const valuesOf = (tokens) => notNames(tokens).map(({ value }) => value);
    expect(valuesOf(sqlTokens(passed.join('')))).toEqual(valuesOf(read.tokens));
  }));
