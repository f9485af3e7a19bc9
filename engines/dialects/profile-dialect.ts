/**
 * What the profiler's SQL needs beyond what DuckDB, PostgreSQL and Spark spell alike. Each takes
 * and gives SQL, except that patterns and formats are plain text.
 */
export interface ProfileDialect {
  /** A query with a `reason` for each thing that keeps this server from profiling rightly. */
  readonly obstacles?: string;
  /** The same query, made to work out its columns once, however often they are used. */
  once(query: string): string;
  text(value: string): string;
  /** The same text, made to compare and sort by its UTF-8 bytes. */
  byBytes(text: string): string;
  lower(text: string): string;
  /** Whether the whole text fits the regular expression. */
  matches(text: string, pattern: string): string;
  replaceAll(text: string, pattern: string, replacement: string): string;
  /** In a select list: a row for each match. */
  eachMatch(text: string, pattern: string): string;
  /** A 64-bit integer. */
  hash(text: string): string;
  /** An integer that differs from row to row. */
  readonly rowNumber: string;
  /** A 64-bit integer with one bit set, which the given integer chooses. */
  bit(integer: string): string;
  countBits(bits: string): string;
  /** An aggregate: the texts of the rows where the condition holds, as a JSON array. */
  jsonList(text: string, condition: string): string;
  /** An aggregate that is quicker than a sort: the same, of only so many of the smallest. */
  smallest?(text: string, count: number, condition: string): string | undefined;
  double(value: string): string;
  /** Of trimmed text that fits the format. */
  number(text: string, format?: string): string;
  /** Days since 1970 of trimmed text that fits the format, or null for a day that does not exist. */
  days(text: string, format: string): string;
  /** A test that is quicker than a pattern, and true of most timestamps in this format. */
  isUsualTimestamp?(text: string, format: string): string | undefined;
}
