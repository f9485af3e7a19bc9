import { produce } from 'immer';
import { findByName } from '../../names/find-by-name.ts';
import type { Named } from '../../names/named.ts';
import type { TargetModel } from '../../target/target-model.ts';
import type { Spec } from '../spec.ts';
import { orderedTargetTables } from '../target-order.ts';

/** Puts the item `name` where `displaced` is. With `table`, both are fields of that table. */
export interface Move {
  readonly table?: string;
  readonly name: string;
  readonly displaced: string;
}

export function reorderSource(spec: Spec, move: Move): Spec {
  if (move.name === move.displaced) return spec;
  if (move.table === undefined && findByName(spec.relations ?? [], move.name)) {
    const relations = moved(spec.relations ?? [], move);
    return relations === spec.relations ? spec : { ...spec, relations };
  }
  if (move.table === undefined) return { ...spec, source: moved(spec.source, move) };
  const source = spec.source.map((table) =>
    table.name === move.table ? { ...table, fields: moved(table.fields, move) } : table,
  );
  return { ...spec, source };
}

export function reorderTarget(spec: Spec, model: TargetModel, move: Move): Spec {
  if (move.name === move.displaced) return spec;
  const tables = orderedTargetTables(spec, model);
  if (move.table === undefined) {
    return { ...spec, targetOrder: shortestOrder(moved(tables, move), model.tables) };
  }

  const shown = findByName(tables, move.table);
  const original = findByName(model.tables, move.table);
  if (!shown || !original) return spec;
  const fieldOrder = shortestOrder(moved(shown.fields, move), original.fields);
  return produce(spec, ({ targetNotes }) => {
    const note = findByName(targetNotes, shown.name);
    if (note) note.fieldOrder = fieldOrder;
    else targetNotes.push({ name: shown.name, comment: '', fieldOrder, fields: [] });
  });
}

function moved<Item extends Named>(items: readonly Item[], move: Move): readonly Item[] {
  const item = items.find(({ name }) => name === move.name);
  const to = items.findIndex(({ name }) => name === move.displaced);
  if (!item || to < 0) return items;
  return items.filter((other) => other !== item).toSpliced(to, 0, item);
}

/** The spec lists only the first names: it can leave out a tail that is in the model's order. */
export function shortestOrder(wanted: readonly Named[], original: readonly Named[]): string[] {
  const rank = new Map(original.map(({ name }, index) => [name, index]));
  const ranks = wanted.map(({ name }) => rank.get(name) ?? 0);
  const lastOutOfOrder = ranks.findLastIndex((each, index) => each > (ranks[index + 1] ?? each));
  return wanted.slice(0, lastOutOfOrder + 1).map(({ name }) => name);
}
