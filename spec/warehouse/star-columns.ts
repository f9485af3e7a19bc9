import type { TargetTable } from '../target/target-model.ts';
import { isMart } from './model-settings.ts';
import { furtherTables, type StarLink } from './stars.ts';

/** Three columns keep a star legible on a laptop and on a page, however many tables it has. */
export interface StarColumns {
  /** Each fact, and below it what is made from it. Without facts, it is a column as the others. */
  readonly centre: readonly TargetTable[];
  readonly left: readonly TargetTable[];
  readonly right: readonly TargetTable[];
}

export function starColumns(
  tables: readonly TargetTable[],
  links: readonly StarLink[],
): StarColumns {
  const isCentral = (table: TargetTable): boolean => table.kind === 'fact' || isMart(table);
  const facts = tables.filter(({ kind }) => kind === 'fact');
  const reached = new Set<TargetTable>();
  const follow = (table: TargetTable): void => {
    if (reached.has(table) || !tables.includes(table)) return;
    reached.add(table);
    // With groups first, a bridge stands between its group and its members.
    const further = furtherTables(table, links);
    for (const far of [...further.filter(({ kind }) => kind === 'group'), ...further]) follow(far);
  };
  for (const table of [...facts, ...tables]) follow(table);

  const outer = [...reached].filter((table) => !isCentral(table));
  const centre = [...reached].filter(isCentral);
  const left: TargetTable[] = [];
  const right: TargetTable[] = [];
  const sides = centre.length > 0 ? [left, right] : [left, centre, right];
  // Tables that are linked to each other share a side, so that no line crosses the centre.
  for (const cluster of clustersOf(outer, links).sort((a, b) => b.length - a.length)) {
    sides.reduce((best, side) => (side.length < best.length ? side : best)).push(...cluster);
  }
  return { centre, left, right };
}

function clustersOf(tables: readonly TargetTable[], links: readonly StarLink[]): TargetTable[][] {
  const free = new Set(tables);
  return tables.flatMap((first) => {
    if (!free.delete(first)) return [];
    const cluster = new Set([first]);
    for (const table of cluster) {
      for (const { from, to } of links) {
        const other = from === table ? to : from;
        if ((from === table || to === table) && free.delete(other)) cluster.add(other);
      }
    }
    return [tables.filter((table) => cluster.has(table))];
  });
}
