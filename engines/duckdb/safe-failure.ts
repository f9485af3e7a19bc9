import { Failure } from '../../spec/failure.ts';
import { amountOf, pastLimit } from '../../spec/limits/limit-failure.ts';
import { LIMITS } from '../../spec/limits/limits.ts';
import { isSystemError, noRoomFailure } from '../disk/write-failure.ts';
import { isLongCell } from './long-cell.ts';

const REMEDIES: Readonly<Record<string, string>> = {
  // A cell that is larger than the memory cannot even be measured.
  'Out of Memory':
    'Free some memory, or leave out the longest fields. ' +
    `The limit for ${LIMITS.duckDbCell.of} is ${amountOf(LIMITS.duckDbCell)}.`,
  IO: 'Check that the files can be read and written.',
};

const KIND = /^([A-Za-z ]{2,30}) Error:/;

export function isDuckDbError(error: unknown): boolean {
  return error instanceof Error && KIND.test(error.message);
}

/** DuckDB's messages quote rows, so only the kind of error is passed on. */
export function safeFailure(error: unknown, what: string): Failure {
  if (error instanceof Failure) return error;
  if (isLongCell(error)) return new Failure(`${what}. ${pastLimit(LIMITS.duckDbCell, 'A value')}`);
  const noRoom = noRoomFailure(error);
  if (noRoom) return noRoom;
  if (isSystemError(error)) {
    return new Failure(`${what} (${error.message}). Check the path and its permissions.`);
  }
  const message = error instanceof Error ? error.message : '';
  const kind = KIND.exec(message)?.[1] ?? 'unexpected';
  const remedy = REMEDIES[kind] ?? 'Its details are not shown, as they may quote a row.';
  return new Failure(`${what} (${kind} error). ${remedy}`, { cause: error });
}
