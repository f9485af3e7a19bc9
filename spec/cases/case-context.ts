import { didYouMean } from '../names/did-you-mean.ts';
import { findByName } from '../names/find-by-name.ts';
import type { Named } from '../names/named.ts';
import type { TargetModel } from '../target/target-model.ts';
import type { Complain, Path } from '../yaml/file-issues.ts';

/** What the cases can name. */
export interface CaseNames {
  readonly source: readonly { readonly name: string; readonly fields: readonly Named[] }[];
  readonly model: TargetModel;
}

export interface Context extends CaseNames {
  readonly complain: Complain;
}

/** Each item with its table's name and its path, whether or not it is written in a list. */
export function itemsOf<Item>(
  byTable: Readonly<Record<string, Item | Item[]>> | undefined,
  path: Path,
): { table: string; item: Item; path: Path }[] {
  return Object.entries(byTable ?? {}).flatMap(([table, items]) =>
    Array.isArray(items)
      ? items.map((item, index) => ({ table, item, path: [...path, table, index] }))
      : [{ table, item: items, path: [...path, table] }],
  );
}

export function lookUp<Item extends Named>(
  items: readonly Item[],
  name: string,
  owner: string,
  path: Path,
  { complain }: Context,
): Item | undefined {
  const found = findByName(items, name);
  if (!found) complain(path, `${owner} "${name}".${didYouMean(name, items)}`);
  return found;
}
