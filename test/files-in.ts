import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The texts of a folder's files by name, as `scratchFolder` takes them. */
export function filesIn(folder, isWanted = (_name) => true) {
  const names = readdirSync(folder).filter(isWanted);
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
}
