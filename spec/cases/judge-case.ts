import { counted } from '../counted.ts';
import { acceptedValues, assignRows, hasValue, matchingRows } from './match-rows.ts';
import type { Cell, Expectation, Pattern, Row, Tables, TestRun, WantedValue } from './test-case.ts';

/** An expectation that does not hold, beside the loaded row that is nearest to it. */
export interface Mismatch {
  readonly message: string;
  /** Empty where there is no row to show. */
  readonly fields: readonly FieldComparison[];
}

interface FieldComparison {
  readonly field: string;
  readonly expected: string;
  readonly actual: string;
  readonly differs: boolean;
}

export function judgeCase(testCase: TestRun, loaded: Tables, rejected: number): Mismatch[] {
  const mismatches = judgeRows(testCase.expectations, loaded);
  if (testCase.rejected === undefined || testCase.rejected === rejected) return mismatches;
  const message = `Expected ${counted(testCase.rejected, 'rejected row')}, and found ${rejected}.`;
  return [...mismatches, { message, fields: [] }];
}

function judgeRows(expectations: readonly Expectation[], loaded: Tables): Mismatch[] {
  const single = expectations.filter(({ count }) => count === undefined);
  const taken = assignRows(single, loaded);
  const met = new Set(taken.values());
  return expectations.flatMap((expectation) => {
    if (expectation.count === undefined) {
      return met.has(expectation) ? [] : [missingRow(expectation, loaded, taken)];
    }
    const unfound = expectation.count === 0 && fruitlessLookUp(expectation, loaded);
    if (unfound) return [provesNothing(expectation, unfound, loaded)];
    const found = matchingRows(expectation, loaded);
    return found.length === expectation.count ? [] : [wrongCount(expectation, found, loaded)];
  });
}

function fruitlessLookUp({ values }: Pattern, loaded: Tables): Pattern | undefined {
  const lookUps = values.flatMap((wanted) => ('idOf' in wanted ? wanted.idOf : []));
  return lookUps.find((pattern) => matchingRows(pattern, loaded).length === 0);
}

/** No row has the id of a row that is not there, so a slip in the look-up would pass. */
function provesNothing({ table }: Pattern, lookUp: Pattern, loaded: Tables): Mismatch {
  const row = `${lookUp.table.name}${having(lookUp, loaded)}`;
  return {
    message: `There is no ${row} to look up, so ${table.name} was not checked. Correct the look-up, or leave it out.`,
    fields: [],
  };
}

function missingRow(pattern: Pattern, loaded: Tables, taken: ReadonlyMap<Row, Pattern>): Mismatch {
  const { name } = pattern.table;
  const rows = loaded.get(name) ?? [];
  const nearest = nearestRow(
    pattern,
    rows.filter((row) => !taken.has(row)),
    loaded,
  );
  if (nearest) {
    const message = `${name} has no such row. The nearest is beside it.`;
    return { message, fields: compare(pattern, nearest, loaded) };
  }
  const has = rows.length === 0 ? 'no rows' : `only ${counted(rows.length, 'row')}`;
  return {
    message: `Expected a row${having(pattern, loaded)}, but ${name} has ${has}.`,
    fields: [],
  };
}

function wrongCount(expectation: Expectation, found: readonly Row[], loaded: Tables): Mismatch {
  const { table, count = 0 } = expectation;
  const others = (loaded.get(table.name) ?? []).filter((row) => !found.includes(row));
  const shown = found.length > count ? found[0] : nearestRow(expectation, others, loaded);
  const wanted = count === 0 ? 'no row' : counted(count, 'row');
  return {
    message: `Expected ${wanted} in ${table.name}${having(expectation, loaded)}, and found ${found.length}.`,
    fields: shown ? compare(expectation, shown, loaded) : [],
  };
}

function nearestRow({ values }: Pattern, rows: readonly Row[], loaded: Tables): Row | undefined {
  const hits = (row: Row): number => values.filter((it) => hasValue(row, it, loaded)).length;
  return rows.toSorted((a, b) => hits(b) - hits(a))[0];
}

function compare({ values }: Pattern, row: Row, loaded: Tables): FieldComparison[] {
  return values.map((wanted) => ({
    field: wanted.field.name,
    expected: wantedText(wanted, loaded),
    actual: cellText(row[wanted.field.name]),
    differs: !hasValue(row, wanted, loaded),
  }));
}

/** Spaces around a value would not show. */
function cellText(value: Cell | undefined): string {
  if (!value) return '(empty)';
  return value === value.trim() ? value : `"${value}"`;
}

function having({ values }: Pattern, loaded: Tables): string {
  const pairs = values.map((wanted) => `${wanted.field.name} ${wantedText(wanted, loaded)}`);
  return pairs.length > 0 ? ` with ${pairs.join(', ')}` : '';
}

function wantedText(wanted: WantedValue, loaded: Tables): string {
  if ('value' in wanted) return cellText(wanted.value);
  const ids = acceptedValues(wanted, loaded);
  const row = `${wanted.idOf.table.name}${having(wanted.idOf, loaded)}`;
  return ids.length > 0 ? `${ids.join(' or ')} (${row})` : `(there is no ${row})`;
}
