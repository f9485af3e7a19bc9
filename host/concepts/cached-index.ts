import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, rename, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import envPaths from 'env-paths';
import type { DelimitedFile } from '../../engines/delimited/list-files.ts';
import { withDuckDb } from '../../engines/duckdb/duckdb.ts';
import { makeFolder } from '../../engines/make-folder.ts';
import { writeConceptIndex } from '../../engines/vocabulary/concept-index.ts';
import { cannotWrite } from '../write-output-file.ts';

const CACHE = join(envPaths('warren', { suffix: '' }).cache, 'concepts');

/** The workbench searches on while the first search is still making the index. */
const underWay = new Map<string, Promise<void>>();

/** The path of the search index of a concept file. It is made anew when the file has changed. */
export async function cachedIndex(file: DelimitedFile, onIndexing?: () => void): Promise<string> {
  const place = createHash('sha256').update(file.path).digest('hex').slice(0, 16);
  const changed = (await stat(file.path).catch(() => undefined))?.ctimeMs;
  const name = `${place}-${file.bytes}-${changed}.parquet`;
  const path = join(CACHE, name);
  if (existsSync(path)) return path;

  onIndexing?.();
  const work = underWay.get(path) ?? makeIndex(file, path).finally(() => underWay.delete(path));
  underWay.set(path, work);
  await work;
  for (const other of await readdir(CACHE)) {
    const isOutdated = other.startsWith(place) && other !== name;
    if (isOutdated) await rm(join(CACHE, other), { force: true });
  }
  return path;
}

async function makeIndex(file: DelimitedFile, path: string): Promise<void> {
  await makeFolder(CACHE).catch(cannotWrite(CACHE));
  const partial = `${path}.${process.pid}`;
  try {
    await withDuckDb((db) => writeConceptIndex(db, file, partial));
    await rename(partial, path).catch(cannotWrite(path));
  } catch (error) {
    // Where it exists, another process has finished the same index and cleared ours away.
    if (!existsSync(path)) throw error;
  } finally {
    await rm(partial, { force: true });
  }
}
