import { identifierInValue } from '../../spec/disclosure/identifiers/by-value.ts';
import { hasCommonName } from '../../spec/disclosure/identifiers/personal-names.ts';
import {
  DESCRIPTION,
  MEASURE,
  PERSON,
  STAFF,
  THING,
} from '../../spec/disclosure/identifiers/vocabulary.ts';
import { nameWords } from '../../spec/profile/name-words.ts';
import {
  isDate,
  isFigure,
  isFigureOrCode,
  isHeaderWord,
  isMissing,
  isProse,
  shapeOf,
} from './cell-kinds.ts';

type Row = readonly string[];

interface TableStart {
  /** The index of the table's first row. The rows above it are a title or notes. */
  readonly index: number;
  readonly isHeader: boolean;
}

const MOST_TITLE_ROWS = 15;
const ROWS_TO_COMPARE = 30;
const COLUMNS_TO_COMPARE = 100;
const CHARACTERS_TO_COMPARE = 2000;

const ANY_FIELD_WORD = new RegExp(`\\b(?:${THING}|${PERSON}|${STAFF}|${DESCRIPTION}|${MEASURE})`);

/**
 * Finds the header among a file's first rows, none of them blank. A row that may be a patient's is
 * never taken for one, since field names are published.
 */
export function findTableStart(whole: readonly Row[], hasHeader?: boolean): TableStart {
  const rows = clipped(whole);
  const top = rows.slice(0, MOST_TITLE_ROWS);
  const below = (index: number): Row[] => rows.slice(index + 1, index + 1 + ROWS_TO_COMPARE);
  const isHeader = (index: number): boolean => readsAsHeader(rows[index] ?? [], below(index));

  // A title fills only its first cell.
  const belowTitle = Math.max(
    0,
    top.findIndex((row) => filled(row.slice(1)) > 0),
  );
  const isSparseTable = belowTitle > 0 && !isHeader(belowTitle) && sameWidth(rows, 0, belowTitle);
  if (hasHeader === false) return { index: isSparseTable ? 0 : belowTitle, isHeader: false };

  // Notes such as `Exported,2024-01-31` may fill any number of cells, but a header follows them.
  const fullest = Math.max(...top.map(filled));
  const strength = (index: number): number => {
    const row = rows[index] ?? [];
    if (filled(row) < fullest || !isHeader(index)) return 0;
    const { contrasts } = weigh(row, below(index));
    return (
      contrasts.length &&
      contrasts.length + row.filter(isHeaderWord).length - row.filter(isProse).length
    );
  };
  const isNote = (row: Row, index: number): boolean =>
    (row.some(isProse) && strength(index + 1) > strength(index)) ||
    (isLabelled(row) &&
      top.some((other, at) => at > index && !isLabelled(other) && strength(at) > 0));
  const belowNotes = top.findIndex((row, index) => filled(row) === fullest && !isNote(row, index));
  if (belowNotes > belowTitle && strength(belowNotes) > 0)
    return { index: belowNotes, isHeader: true };

  const index = isSparseTable ? 0 : belowTitle;
  return { index, isHeader: hasHeader ?? isHeader(index) };
}

/** Whether the first of a table's rows is dashes, or has words where the others have numbers or dates. */
export function isSecondHeader(rows: readonly Row[]): boolean {
  const [row = [], ...below] = clipped(rows);
  if (row.length > 1 && row.every((cell) => /^-+$/.test(cell))) return true;
  const { contrasts, alike } = weigh(row, below.slice(0, ROWS_TO_COMPARE));
  return below.length > 2 && contrasts.length > 0 && alike.length === 0 && !row.some(isFigure);
}

function clipped(rows: readonly Row[]): Row[] {
  return rows.map((row) => row.map((cell) => cell.slice(0, CHARACTERS_TO_COMPARE)));
}

function readsAsHeader(row: Row, below: readonly Row[]): boolean {
  if (row.some((cell) => identifierInValue(cell) && !isHeaderWord(cell))) return false;
  const { contrasts, alike } = weigh(row, below);
  if (alike.some(isDate)) return false;
  const headerWords = row.slice(0, COLUMNS_TO_COMPARE).filter(isHeaderWord).length;
  const hasNoSign = headerWords === 0 && contrasts.length === 0;
  if (hasNoSign && (isNameless(row, below) || lacksFigure(row, below))) return false;
  if (headerWords === 0 && filled(row) <= Math.max(...below.map(filled)) / 2) return false;
  // A word above figures that is also a header's word is one sign, not two.
  const signs = new Set([...contrasts, ...row.filter(isHeaderWord)]).size;
  return alike.length === 0 || signs > alike.length;
}

/** Capitalised words above capitalised words, none of which a header is likely to have. */
function isNameless(row: Row, below: readonly Row[]): boolean {
  const isCapitalised = (cell = ''): boolean => /^\s*\p{Lu}[\p{L}' -]*$/u.test(cell);
  return (
    below.length > 1 &&
    row.every(
      (cell) => isCapitalised(cell) && cell.length > 2 && !ANY_FIELD_WORD.test(nameWords(cell)),
    ) &&
    below.every((other) =>
      other.every(
        (cell, at) => shapeOf(cell).at(-1) === shapeOf(row[at] ?? '').at(-1) && isCapitalised(cell),
      ),
    )
  );
}

/** Nothing, or `NULL`, above a column of figures. Only the rows' own numbers go without a name. */
function lacksFigure(row: Row, below: readonly Row[]): boolean {
  return row
    .slice(0, COLUMNS_TO_COMPARE)
    .some((cell, at) => at > 0 && isMissing(cell.trim()) && mostly(valuesAt(below, at), isFigure));
}

/** The cells that are words above numbers or dates, and those that are like the cells below. */
function weigh(row: Row, below: readonly Row[]): { contrasts: string[]; alike: string[] } {
  const contrasts: string[] = [];
  const alike: string[] = [];
  // The header may come again, after a byte order mark, which `trim` takes off.
  const others = below.filter((other) => other.join().trim() !== row.join().trim());
  for (const [column, written] of row.slice(0, COLUMNS_TO_COMPARE).entries()) {
    const cell = written.trim();
    if (isMissing(cell) || isInRun(row, column)) continue;
    const values = valuesAt(others, column);
    if (isLike(cell, values)) alike.push(cell);
    else if (!isFigure(cell) && mostly(values, isFigureOrCode)) contrasts.push(cell);
  }
  return { contrasts, alike };
}

function valuesAt(rows: readonly Row[], column: number): string[] {
  return rows.map((row) => row[column]?.trim() ?? '').filter((value) => !isMissing(value));
}

/** Such as `2019,2020,2021` or `1,2,3` after a name, which head the columns of a wide table. */
function isInRun(row: Row, column: number): boolean {
  const step = (at: number): boolean => Number(row[at]) + 1 === Number(row[at + 1]);
  return isHeaderWord(row[0] ?? '') && (step(column - 1) || step(column));
}

function isLike(cell: string, values: readonly string[]): boolean {
  if (isHeaderWord(cell)) return values.includes(cell);
  if (values.includes(cell) || hasCommonName(cell)) return true;
  if (isFigure(cell)) {
    return (
      values.length === 0 || mostly(values, (it) => isFigure(it) && isDate(it) === isDate(cell))
    );
  }
  const shape = shapeOf(cell);
  return /9|Aa Aa/.test(shape) && mostly(values, (value) => shapeOf(value) === shape);
}

/** Such as `Patient:,Quuxley,Ward:,4B`. */
function isLabelled([first = '', second = '']: Row): boolean {
  return first.trim().endsWith(':') && !second.trim().endsWith(':');
}

function mostly(values: readonly string[], test: (value: string) => boolean): boolean {
  return values.filter(test).length > values.length / 2;
}

function filled(row: Row): number {
  return row.filter((cell) => cell.trim() !== '').length;
}

function sameWidth(rows: readonly Row[], a: number, b: number): boolean {
  return rows[a]?.length === rows[b]?.length;
}
