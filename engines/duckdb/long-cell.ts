import { LIMITS } from '../../spec/limits/limits.ts';

// DuckDB reads Parquet and its own files without our seeing a row, so it has to measure them.

const MARK = 'a cell is past the limit';

/** The text, or null if it is empty. One that is too long is an error, before it is copied. */
export function boundedText(text: string): string {
  return `case when strlen(${text}) > ${LIMITS.duckDbCell.most} then error('${MARK}')
    when ${text} <> '' then ${text} end`;
}

export function isLongCell(error: unknown): boolean {
  return error instanceof Error && error.message.startsWith(`Invalid Input Error: ${MARK}`);
}
