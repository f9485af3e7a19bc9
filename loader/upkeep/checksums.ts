import { createHash } from 'node:crypto';
import { createReadStream, readFileSync } from 'node:fs';
import { open, writeFile } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod';

export const CHECKSUMS_FILE = 'checksums.json';

const CHECKSUMS = z.record(
  z.string(),
  z.object({ sha256: z.string(), columns: z.array(z.string()) }),
);

/** By its path within the folder, each file that a later run goes on from. */
type Checksums = Map<string, z.infer<typeof CHECKSUMS>[string]>;

/** A missing or damaged list is an empty one, by which no file is as Warren left it. */
export function readChecksums(path: string): Checksums {
  try {
    return new Map(Object.entries(CHECKSUMS.parse(JSON.parse(readFileSync(path, 'utf8')))));
  } catch {
    return new Map();
  }
}

export async function writeChecksums(path: string, checksums: Checksums): Promise<void> {
  const sorted = [...checksums].sort(([a], [b]) => (a < b ? -1 : 1));
  await writeFile(path, `${JSON.stringify(Object.fromEntries(sorted))}\n`);
  await flush(path);
}

export async function checksumOf(path: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(path, { highWaterMark: 1 << 20 }), hash);
  return hash.digest('hex');
}

/** A kept table is nowhere else, so it is on the disk before it replaces the earlier file. */
export async function flush(path: string): Promise<void> {
  const file = await open(path, 'r+');
  await file.sync().finally(() => file.close());
}
