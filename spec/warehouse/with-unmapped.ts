import type { ResolvedMapping } from '../mapping/resolve/resolved-mapping.ts';
import { findByName } from '../names/find-by-name.ts';
import type { TargetModel, TargetTable } from '../target/target-model.ts';
import { needsNoMapping } from './filled-by-warren.ts';

/**
 * The mapped tables in their order, with those that need no mapping: each before the first table
 * that references it. Aggregates and cohorts come later, once these are finished.
 */
export function withUnmapped(
  order: readonly TargetTable[],
  mappings: readonly ResolvedMapping[],
  model: TargetModel,
): TargetTable[] {
  const unmapped = model.tables.filter((table) => needsNoMapping(table) && !order.includes(table));
  const seen = new Set<TargetTable>();
  const placed = (table: TargetTable): TargetTable[] => {
    if (seen.has(table)) return [];
    seen.add(table);
    const referenced = [
      ...table.fields.map(({ references }) => findByName(model.tables, references?.table ?? '')),
      ...mappings
        .filter(({ target }) => target === table)
        .flatMap(({ fills }) => fills.map((fill) => fill.kind === 'reference' && fill.table)),
    ];
    return [
      ...unmapped.filter((each) => !each.of && referenced.includes(each)).flatMap(placed),
      table,
    ];
  };
  return order.flatMap(placed);
}
