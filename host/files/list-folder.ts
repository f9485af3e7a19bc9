import { readdir, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { Failure } from '../failure.ts';
import { nativePath } from './native-path.ts';

export interface FolderEntry {
  readonly name: string;
  readonly path: string;
  readonly isFolder: boolean;
}

interface FolderListing {
  readonly path: string;
  /** Absent at the root. */
  readonly parent?: string;
  /** Folders first, without hidden entries. */
  readonly entries: readonly FolderEntry[];
}

interface PathFacts {
  readonly path: string;
  readonly name: string;
  readonly folder: string;
  readonly kind: 'folder' | 'file' | 'missing';
}

const byName = new Intl.Collator('en', { numeric: true });

/** What a path as a user types or pastes it points to: in quotes, from `~`, or relative to `from`. */
export async function describePath(typed: string, from = '.'): Promise<PathFacts> {
  const bare = typed.trim().replace(/^"(.*)"$/, '$1');
  const fromHome = bare.replace(/^~(?=$|[\\/])/, () => homedir());
  const path = resolve(from, nativePath(fromHome));
  return { path, name: basename(path), folder: dirname(path), kind: await kindOf(path) };
}

/** Lists the folder, or for any other path the nearest folder above it. */
export async function listFolder(near: string): Promise<FolderListing> {
  const { path, folder, kind } = await describePath(near);
  if (kind !== 'folder' && folder !== path) return listFolder(folder);

  const found = await readdir(path, { withFileTypes: true }).catch(
    ({ code }: NodeJS.ErrnoException) => {
      throw new Failure(`${path} cannot be listed (${code}). Choose another folder.`);
    },
  );
  const shown = found.filter(({ name }) => !name.startsWith('.'));
  const entries = await Promise.all(
    shown.map(async (entry) => {
      const entryPath = join(path, entry.name);
      const isLinkedFolder = entry.isSymbolicLink() && (await kindOf(entryPath)) === 'folder';
      return { name: entry.name, path: entryPath, isFolder: entry.isDirectory() || isLinkedFolder };
    }),
  );
  entries.sort((a, b) => Number(b.isFolder) - Number(a.isFolder) || byName.compare(a.name, b.name));
  return { path, parent: dirname(path) === path ? undefined : dirname(path), entries };
}

async function kindOf(path: string): Promise<PathFacts['kind']> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats) return 'missing';
  return stats.isDirectory() ? 'folder' : 'file';
}
