import { groupsByKey } from '../../group-by.ts';
import { targetsRead } from '../../relations/resolve/built-in-rows.ts';
import { STEM_TABLE } from '../../target/stem-table.ts';
import type { TargetTable } from '../../target/target-model.ts';
import { memberAdders } from '../../warehouse/dimensions/member-adders.ts';
import { type Fill, isRoute, type ResolvedMapping } from './resolved-mapping.ts';

export type MappingsByTable = ReadonlyMap<TargetTable, readonly ResolvedMapping[]>;

/** A reference to a table, or a mapping that reads one. */
type Need = Fill | ResolvedMapping;

export function byTargetTable(mappings: readonly ResolvedMapping[]): MappingsByTable {
  return groupsByKey(mappings.filter(hasTarget), ({ target }) => target);
}

function hasTarget(mapping: ResolvedMapping): mapping is ResolvedMapping & { target: TargetTable } {
  return mapping.target !== undefined;
}

/**
 * The tables, each after the others that it references or reads, and otherwise in the spec's order. A
 * reference, or a mapping that reads, which closes a circle has no such order.
 */
export function loadOrder(tables: MappingsByTable): { order: TargetTable[]; circular: Set<Need> } {
  const done = new Set<TargetTable>();
  const started = new Set<TargetTable>();
  const circular = new Set<Need>();

  const loaded = [...tables.keys()];
  const stem = loaded.find(({ name }) => name === STEM_TABLE);

  // A group is made from the rows of its bridge's mappings, and needs none of their references.
  const feeding = (group: TargetTable): ResolvedMapping[] | undefined =>
    group.kind === 'group'
      ? [...tables.values()].flat().filter(({ bridge }) => bridge?.group === group)
      : undefined;

  const isWaiting = (table: TargetTable): boolean => started.has(table) && !done.has(table);

  /** `via` is what asks for the table. */
  const visit = (table: TargetTable, via?: Need): void => {
    const mappings = feeding(table) ?? tables.get(table);
    if (!mappings || done.has(table)) return;
    if (stem && mappings.some(isRoute) && !done.has(stem)) {
      if (via && started.has(stem)) circular.add(via);
      if (started.has(stem)) return;
      visit(stem);
    }
    started.add(table);
    for (const mapping of table.kind === 'group' ? [] : mappings) {
      const { fills, bridge } = mapping;
      if (bridge && isWaiting(bridge.group)) circular.add(mapping);
      else if (bridge) visit(bridge.group, mapping);
      for (const fill of fills) {
        if (fill.kind !== 'reference' || fill.table === table || done.has(fill.table)) continue;
        if (started.has(fill.table)) circular.add(fill);
        else visit(fill.table, fill);
      }
    }
    for (const mapping of mappings) {
      for (const read of mapping.input ? targetsRead(mapping.input, loaded) : []) {
        if (isWaiting(read)) circular.add(mapping);
        else visit(read, mapping);
        for (const adder of memberAdders(read, tables, isWaiting)) visit(adder);
      }
    }
    done.add(table);
  };
  for (const table of tables.keys()) visit(table);
  return { order: [...done], circular };
}
