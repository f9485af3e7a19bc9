import { Failure } from '../../spec/failure.ts';

/** DuckDB takes a `?` for the start of a URL's query, and puts its log, with rows, before it. */
export function requireLogBeside(file: string, shownPath: string): void {
  if (!file.includes('?')) return;
  throw new Failure(
    `Cannot write ${shownPath}: DuckDB allows no ? in a database's path. Choose another place.`,
  );
}
