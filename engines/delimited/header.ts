import { identifierInValue } from '../../spec/disclosure/identifiers/by-value.ts';
import { hasCommonName } from '../../spec/disclosure/identifiers/personal-names.ts';
import { anyOf, nameWords, unnamedField } from '../../spec/profile/name-words.ts';

type Row = readonly string[];

export interface TableStart {
  /** The index of the table's first row. The rows above it are a title or notes. */
  readonly index: number;
  readonly isHeader: boolean;
}

const MOST_TITLE_ROWS = 15;
const ROWS_TO_COMPARE = 30;
const COLUMNS_TO_COMPARE = 100;

const HEADER_WORD = new RegExp(
  `\\b${anyOf(
    'id key no nr name date time year code value type sex gender age patient person description',
    'amount count number first last dob zip city address',
  )}\\b`,
);
const NULL_WORD = /^(na|n\/a|nan|null|none|unknown|missing|\W+)$/i;

/**
 * Finds the header among a file's first rows, none of them blank. A row that may be a patient's is
 * never taken for one, since field names are published.
 */
export function findTableStart(rows: readonly Row[], hasHeader?: boolean): TableStart {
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

  // Notes such as `Exported,2024-01-31` fill more cells, but fewer than the header below them.
  const fullest = Math.max(...top.map(filled));
  const belowNotes = top.findIndex((row) => filled(row) === fullest);
  const isBelowNotes =
    belowNotes > belowTitle &&
    isHeader(belowNotes) &&
    weigh(rows[belowNotes] ?? [], below(belowNotes)).contrasts.length > 0;
  if (isBelowNotes) return { index: belowNotes, isHeader: true };

  const index = isSparseTable ? 0 : belowTitle;
  return { index, isHeader: hasHeader ?? isHeader(index) };
}

/** Whether the first of a table's rows has words where all the others have numbers or dates. */
export function isSecondHeader([row = [], ...below]: readonly Row[]): boolean {
  const { contrasts, likenesses } = weigh(row, below.slice(0, ROWS_TO_COMPARE));
  return below.length > 2 && contrasts.length > 0 && likenesses === 0 && !row.some(isFigure);
}

/** Names that are trimmed, never empty, and distinct also when case is ignored. */
export function distinctNames(header: Row, width: number): string[] {
  const written = Array.from({ length: width }, (_, index) =>
    (header[index] ?? '').replace(/[\s\p{Cc}]+/gu, ' ').trim(),
  );
  const reserved = new Set(written.map((name) => name.toLowerCase()));
  const used = new Set<string>();
  return written.map((own, index) => {
    const base = own || unnamedField(index + 1);
    const isTaken = (name: string): boolean =>
      used.has(name.toLowerCase()) || (name !== own && reserved.has(name.toLowerCase()));
    let name = base;
    for (let copy = 2; isTaken(name); copy++) name = `${base}_${copy}`;
    used.add(name.toLowerCase());
    return name;
  });
}

function readsAsHeader(row: Row, below: readonly Row[]): boolean {
  if (row.some((cell) => identifierInValue(cell) && !isHeaderWord(cell))) return false;
  const { contrasts, likenesses } = weigh(row, below);
  if (contrasts.some(isHeaderWord)) return true;
  const headerWords = row.slice(0, COLUMNS_TO_COMPARE).filter(isHeaderWord).length;
  if (headerWords === 0 && filled(row) <= Math.max(...below.map(filled)) / 2) return false;
  return likenesses === 0 || contrasts.length + headerWords > likenesses;
}

/** The cells that are words above numbers or dates, and how many cells are like those below. */
function weigh(row: Row, below: readonly Row[]): { contrasts: string[]; likenesses: number } {
  const contrasts: string[] = [];
  let likenesses = 0;
  const others = below.filter((other) => other.join() !== row.join());
  for (const [column, written] of row.slice(0, COLUMNS_TO_COMPARE).entries()) {
    const cell = written.trim();
    if (cell === '' || NULL_WORD.test(cell)) continue;
    const values = others
      .map((other) => other[column]?.trim() ?? '')
      .filter((value) => value !== '' && !NULL_WORD.test(value));
    if (isLike(cell, values)) likenesses++;
    else if (!isFigure(cell) && mostly(values, (value) => /\d/.test(value))) contrasts.push(cell);
  }
  return { contrasts, likenesses };
}

function isLike(cell: string, values: readonly string[]): boolean {
  if (isHeaderWord(cell)) return values.includes(cell);
  if (values.includes(cell) || hasCommonName(cell)) return true;
  if (isFigure(cell)) return values.length === 0 || mostly(values, isFigure);
  const shape = shapeOf(cell);
  return /9|Aa Aa/.test(shape) && mostly(values, (value) => shapeOf(value) === shape);
}

/** A number, a date or a time. */
function isFigure(cell: string): boolean {
  return /^[-+(]?\d[\d\s.,:/TZ+-]*$|^\d\d?\W\p{L}{3,9}\W\d{2,4}$/u.test(cell);
}

function shapeOf(cell: string): string {
  if (/^(?=.*\d)[\da-f-]{16,}$/i.test(cell)) return '9';
  return cell
    .replace(/\p{Lu}+/gu, 'A')
    .replace(/\p{Ll}+/gu, 'a')
    .replace(/\d+/g, '9');
}

function isHeaderWord(cell: string): boolean {
  return !/\d{3}|@/.test(cell) && HEADER_WORD.test(nameWords(cell));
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
