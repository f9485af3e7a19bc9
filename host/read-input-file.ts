import { readFile, stat } from 'node:fs/promises';
import { Failure } from '../spec/failure.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file. Check the path',
  ENOTDIR: 'there is no such file. Check the path',
  EACCES: 'you have no permission to read it',
};

/** Reads a whole file that the user named. `kind` says what it should be, as `scan report`. */
export async function readInputFile(path: string, kind: string, limitMb: number): Promise<Buffer> {
  const refuse = (cause: string): never => {
    throw new Failure(`Cannot read the ${kind} ${path}: ${cause}.`);
  };
  const explain = (error: NodeJS.ErrnoException): never =>
    refuse(CAUSES[error.code ?? ''] ?? error.message);

  const file = await stat(path).catch(explain);
  if (file.isDirectory()) refuse('it is a folder. Give the file itself');
  if (file.size > limitMb * 1e6) refuse(`it is larger than ${limitMb} MB, the limit for a ${kind}`);
  return readFile(path).catch(explain);
}
