import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { Failure } from '../spec/failure.ts';
import { requireWithin } from '../spec/limits/limit-failure.ts';
import type { Limit } from '../spec/limits/limits.ts';

const PIECE_BYTES = 2 ** 20;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file. Check the path',
  ENOTDIR: 'there is no such file. Check the path',
  EACCES: 'you have no permission to read it',
};

/** Reads a whole file that the user named. The limit also says what it should be. */
export async function readInputFile(path: string, limit: Limit): Promise<Buffer> {
  const refuse = (cause: string): never => {
    throw new Failure(`Cannot read the ${limit.of.replace(/^an? /, '')} ${path}: ${cause}.`);
  };
  const explain = (error: NodeJS.ErrnoException): never =>
    refuse(CAUSES[error.code ?? ''] ?? error.message);

  const file = await stat(path).catch(explain);
  if (file.isDirectory()) refuse('it is a folder. Give the file itself');
  requireWithin(limit, file.size, path);
  // A pipe has no size until it is read.
  const stream = createReadStream(path, { end: limit.most, highWaterMark: PIECE_BYTES });
  const bytes = Buffer.concat(await stream.toArray().catch(explain));
  requireWithin(limit, bytes.length, path);
  return bytes;
}
