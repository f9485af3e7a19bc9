import { quoteLiteral } from '../dialects/quote.ts';

interface PlainFile {
  readonly path: string;
  readonly delimiter: string;
  readonly width: number;
  readonly hasHeader: boolean;
  readonly isGzipped: boolean;
  /** A quote is an ordinary character, as in an Athena download. */
  readonly isUnquoted?: boolean;
  /** Where lines are known to end in LF. DuckDB goes by the first break, even one in quotes. */
  readonly hasPlainLineEnds?: boolean;
  /**
   * Then one thread reads it all: others would guess where their first row starts, and may fail. Set
   * it only where every quote is known to be closed.
   */
  readonly hasBreaksInValues?: boolean;
  /** In bytes. DuckDB's buffers are a multiple of it. */
  readonly longestRow: number;
}

export const USUAL_LONGEST_ROW = 500_000;

/** The name in SQL of a file's column, from 0. */
export function columnAt(index: number): string {
  return `c${index}`;
}

/** To DuckDB the path of a file to read is a glob. */
export function pathLiteral(path: string): string {
  return quoteLiteral(path.replace(/[*?[]/g, '[$&]'));
}

/** Reads a file strictly: anything irregular is an error, never a guess. */
export function readCsvSql(file: PlainFile): string {
  const columns = Array.from({ length: file.width }, (_, at) => `${columnAt(at)}: 'VARCHAR'`);
  const quote = quoteLiteral(file.isUnquoted ? '' : '"');
  return `read_csv(${pathLiteral(file.path)}, columns = {${columns.join(', ')}},
    delim = ${quoteLiteral(file.delimiter)}, quote = ${quote}, escape = ${quote},
    header = ${file.hasHeader}, ${file.hasPlainLineEnds ? "new_line = '\\n'," : ''}
    compression = '${file.isGzipped ? 'gzip' : 'none'}', max_line_size = ${file.longestRow},
    parallel = ${!file.hasBreaksInValues}, auto_detect = false, strict_mode = true, hive_partitioning = false)`;
}

/**
 * Makes a row of blank fields an error too, and one that starts like the header. For a blank row,
 * the first field and those that are `wanted` stand for all, so that the others need not be read,
 * and in a wide file the first of these.
 */
export function refusingNonRows(
  relation: string,
  wanted: readonly number[],
  header: readonly string[] = [],
): string {
  const columns = [...new Set([0, ...wanted])].slice(0, 100).map(columnAt).join(', ');
  return `(select * from ${relation} where case
    when ${startsLike(header)} then error('header')
    when ${columnAt(0)} >= '!' then true
    when regexp_matches(concat(${columns}), '\\S') then true
    else error('blank row') end)`;
}

function startsLike(header: readonly string[]): string {
  const at = header.findIndex(Boolean);
  if (at < 0) return 'false';
  const isName = `${columnAt(at)} = ${quoteLiteral(header[at] ?? '')}`;
  return `${isName} or starts_with(${columnAt(0)}, '\uFEFF')`;
}
