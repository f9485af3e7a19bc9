import { anyOf, nameWords } from '../../spec/profile/name-words.ts';

// What a single cell looks like, for telling a header from a row.

const HEADER_WORD = new RegExp(
  `\\b${anyOf(
    'id key no nr name date time year code value type sex gender age patient person description',
    'amount count number first last dob zip city address',
  )}\\b`,
);

const NULL_WORD = /^(na|n\/a|nan|null|none|unknown|missing|\\N|[^\p{L}\d_]+)$/iu;

export function isMissing(cell: string): boolean {
  return cell === '' || NULL_WORD.test(cell);
}

/** Several words, as a title has them. */
export function isProse(cell: string): boolean {
  return /\S \S/.test(cell);
}

export function isFigureOrCode(cell: string): boolean {
  return isFigure(cell) || (/\d/.test(cell) && !cell.includes(' '));
}

export function isDate(cell: string): boolean {
  return /^\d{1,4}[/. -]\w{1,9}[/. -]\d{2,4}\b/.test(cell);
}

/** A number, a date or a time. */
export function isFigure(cell: string): boolean {
  return /^[-+(]?\d[\d\s.,:/TZ+-]*$|^\d\d?\W\p{L}{3,9}\W\d{2,4}$/u.test(cell);
}

export function shapeOf(cell: string): string {
  if (/^(?=.*\d)[\da-f-]{16,}$/i.test(cell)) return '9';
  return cell
    .replace(/\p{Lu}+/gu, 'A')
    .replace(/\p{Ll}+/gu, 'a')
    .replace(/\d+/g, '9');
}

export function isHeaderWord(cell: string): boolean {
  return !/\d{3}|@/.test(cell) && HEADER_WORD.test(nameWords(cell));
}
