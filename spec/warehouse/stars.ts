import { groupBy } from '../group-by.ts';
import { findByName } from '../names/find-by-name.ts';
import type { TargetField, TargetModel, TargetTable } from '../target/target-model.ts';
import { isMart } from './model-settings.ts';

/** From a table to one that it references, or is made from. */
export interface StarLink {
  readonly from: TargetTable;
  readonly to: TargetTable;
  /** The referencing fields, each a role of `to`. None where `from` is made from `to`. */
  readonly fields: readonly TargetField[];
}

/** A fact, what is made from it, and every table that it leads to. */
export interface Star {
  readonly fact: TargetTable;
  readonly tables: readonly TargetTable[];
}

export function isWarehouse(model: TargetModel): boolean {
  return model.tables.some(({ kind }) => kind);
}

export function starLinks(model: TargetModel): StarLink[] {
  return model.tables.flatMap((from): StarLink[] => {
    const origin = from.of && findByName(model.tables, from.of);
    if (origin) return origin === from ? [] : [{ from, to: origin, fields: [] }];
    const referring = from.fields.filter(({ references }) => references);
    return groupBy(referring, ({ references }) => references?.table.toLowerCase() ?? '').flatMap(
      (fields) => {
        const to = findByName(model.tables, fields[0].references?.table ?? '');
        return to && to !== from ? [{ from, to, fields }] : [];
      },
    );
  });
}

/** The tables that hang on this one, seen from a fact. A group leads on to its bridge. */
export function furtherTables(table: TargetTable, links: readonly StarLink[]): TargetTable[] {
  return links.flatMap(({ from, to }) => {
    const isBackwards = isMart(from) || (from.kind === 'bridge' && to.kind === 'group');
    const [near, far] = isBackwards ? [to, from] : [from, to];
    return near === table && far.kind !== 'fact' ? [far] : [];
  });
}

export function starsOf(model: TargetModel): Star[] {
  const links = starLinks(model);
  return model.tables
    .filter(({ kind }) => kind === 'fact')
    .map((fact) => {
      const tables = new Set([fact]);
      // A set's loop also visits what is added during it.
      for (const table of tables) for (const far of furtherTables(table, links)) tables.add(far);
      return { fact, tables: [...tables] };
    });
}
