import { findByName } from '../names/find-by-name.ts';
import type { TargetModel, TargetTable } from '../target/target-model.ts';
import type { Spec } from './spec.ts';

/** The model's tables and their fields, in the order that the user gave them. */
export function orderedTargetTables(
  spec: Pick<Spec, 'targetOrder' | 'targetNotes'>,
  model: TargetModel,
): TargetTable[] {
  return inOrder(model.tables, spec.targetOrder).map((table) => {
    const order = findByName(spec.targetNotes, table.name)?.fieldOrder ?? [];
    return order.length > 0 ? { ...table, fields: inOrder(table.fields, order) } : table;
  });
}

function inOrder<Item extends { name: string }>(
  items: readonly Item[],
  order: readonly string[],
): Item[] {
  return [...new Set([...order.flatMap((name) => findByName(items, name) ?? []), ...items])];
}
