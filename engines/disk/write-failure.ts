import { tmpdir } from 'node:os';
import { Failure } from '../../spec/failure.ts';
import { isInPrivateFolder } from './private-folder.ts';

const FULL = 'the disk is full. Free some space, or choose another place';
const IN_USE = 'it is read-only or open in another program. Close it, or choose another place';
const NOT_A_FOLDER = 'a part of its path is a file, not a folder. Choose another place';

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'you have no permission to write there. Choose another place',
  ENOENT: 'its folder cannot be made. Choose another place',
  EROFS: 'the disk is read-only. Choose another place',
  EPERM: IN_USE,
  EBUSY: IN_USE,
  EISDIR: 'it is a folder. Give the name of a file',
  ENOTDIR: NOT_A_FOLDER,
  EEXIST: NOT_A_FOLDER,
  ENAMETOOLONG: 'its name is too long. Choose a shorter one',
  ENOSPC: FULL,
  EDQUOT: 'your quota on the disk is used up. Free some space, or choose another place',
  EFBIG: 'the disk or `ulimit -f` allows no file of that size. Choose another place',
};

/** DuckDB gives the system's words for an error, and not its code. */
const NO_ROOM: Readonly<Record<string, RegExp>> = {
  ENOSPC: /No space left on device|not enough space on the disk/,
  EDQUOT: /quota exceeded/,
  EFBIG: /File too large/,
};
const DUCKDB_FILE = /(?:Could not|Cannot|Failed to) \w+ (?:file|directory) "(.*)": (.*)/;
/** The error of a write that it did in the background comes as JSON. */
const DUCKDB_INNER = /"exception_message":("(?:[^"\\]|\\.)*")/;
/** DuckDB spills no more than the free space that it saw at its start. */
const DUCKDB_SPILL = /^Out of Memory Error: failed to offload/;

/** `dest` is where a copy or a move goes. */
type SystemError = NodeJS.ErrnoException & { readonly code: string; readonly dest?: string };

export function writeFailure(path: string, code: string): Failure {
  const cause = CAUSES[code] ?? `the system gave the error ${code}. Check the disk`;
  return new Failure(`Cannot write ${path}: ${cause}.`);
}

/** For `.catch`: puts the file system's error into words, and passes any other on. */
export function cannotWrite(path: string): (error: unknown) => never {
  return (error) => {
    throw isSystemError(error) ? writeFailure(path, error.code) : error;
  };
}

/**
 * For an error of Node or DuckDB that means a full disk. Undefined for any other. Node names no
 * file when it fails to write, and whatever writes outside the private folder uses `cannotWrite`.
 */
export function noRoomFailure(error: unknown): Failure | undefined {
  if (isSystemError(error))
    return error.code in NO_ROOM ? noRoom(error.code, error.dest ?? error.path) : undefined;
  const message = error instanceof Error ? error.message : '';
  if (DUCKDB_SPILL.test(message)) return noRoom('ENOSPC');
  const inner = /^IO Error/.test(message) && DUCKDB_INNER.exec(message)?.[1];
  const [, path, words = ''] = DUCKDB_FILE.exec(inner ? JSON.parse(inner) : message) ?? [];
  const code = Object.keys(NO_ROOM).find((each) => NO_ROOM[each]?.test(words));
  return code ? noRoom(code, path) : undefined;
}

function noRoom(code: string, path?: string): Failure {
  if (path && !isInPrivateFolder(path)) return writeFailure(path, code);
  return new Failure(
    `The temporary folder ${tmpdir()} has no more room. ` +
      'Free some space, or set TMPDIR (TEMP on Windows) to a larger one.',
  );
}

export function isSystemError(error: unknown): error is SystemError {
  return error instanceof Error && 'syscall' in error && 'code' in error;
}
