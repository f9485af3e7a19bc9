import { dirname } from 'node:path';
import { listFolder } from '../files/list-folder.ts';

const MOST_FOLDERS = 50;

/** A scan leaves its report among or beside its files. Undefined unless just one folder fits. */
export async function guessSource(
  reportPath: string,
  tables: readonly string[],
): Promise<string | undefined> {
  const home = await listFolder(dirname(reportPath));
  const below = home.entries.filter(({ isFolder }) => isFolder).slice(0, MOST_FOLDERS);
  const listings = await Promise.allSettled(below.map(({ path }) => listFolder(path)));
  const readable = listings.flatMap((each) => (each.status === 'fulfilled' ? each.value : []));
  const fitting = [home, ...readable].filter(({ entries }) => {
    const names = new Set(entries.map(({ name }) => name.toLowerCase()));
    return tables.every((table) => names.has(table.toLowerCase()));
  });
  return fitting.length === 1 ? fitting[0]?.path : undefined;
}
