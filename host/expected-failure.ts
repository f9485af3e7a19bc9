import { isSystemError } from '../engines/disk/write-failure.ts';
import { isDuckDbError, safeFailure } from '../engines/duckdb/safe-failure.ts';
import { Failure } from '../spec/failure.ts';

export { writeFailure } from '../engines/disk/write-failure.ts';

/** The last stop of an error, in words that are safe to show. It throws what is a bug of Warren's. */
export function expectedFailure(error: unknown): Failure {
  if (!(error instanceof Failure || isDuckDbError(error) || isSystemError(error))) throw error;
  return safeFailure(error, 'The work failed');
}
