import { isUnnamed } from '../../spec/profile/name-words.ts';
import type { Column, FakeTable } from './column.ts';

/** In characters. A piece dies young and fits the processor's cache. */
const PIECE = 2 ** 16;

/** A table as the pieces of a delimited file. `onRows` hears how many rows each piece adds. */
export function* delimitedText(
  { columns, rows }: FakeTable,
  delimiter: string,
  onRows: (count: number) => void,
): Generator<Buffer> {
  const needsQuotes = (text: string): boolean => text.includes(delimiter) || /["\r\n]/.test(text);
  const quoted = (text: string): string =>
    needsQuotes(text) ? `"${text.replaceAll('"', '""')}"` : text;
  const cells = columns.map(({ cell, signs }): Column['cell'] =>
    needsQuotes(signs) ? (row) => quoted(cell(row)) : cell,
  );

  // The real file had no header if its fields have no names.
  const names = columns.map(({ name }) => name);
  if (!names.every(isUnnamed)) yield Buffer.from(`${names.map(quoted).join(delimiter)}\n`);

  const [first = () => '', ...others] = cells;
  // A blank line would be no row.
  const alone: Column['cell'] = others.length > 0 ? first : (row) => first(row) || '""';
  for (let row = 0; row < rows; ) {
    const start = row;
    let text = '';
    for (; row < rows && text.length < PIECE; row++) {
      text += alone(row);
      for (const cell of others) text += delimiter + cell(row);
      text += '\n';
    }
    yield Buffer.from(text);
    onRows(row - start);
  }
}
