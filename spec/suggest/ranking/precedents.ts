import type { FieldMapping, SourceTable, Spec, TableMapping } from '../../mapping/spec.ts';
import { findByName } from '../../names/find-by-name.ts';
import type { TargetModel } from '../../target/target-model.ts';
import { isSort } from '../lexicon/meanings.ts';
import { readName } from '../reading/read-name.ts';
import { type Slot, slotsOf } from '../roles/slots.ts';

/** An arrow that the user has drawn from a field of the same name. */
export interface Precedent {
  readonly mapping: TableMapping;
  readonly written: FieldMapping;
  readonly slot: Slot;
}

/** By the lower-case names of the table's fields. */
export function findPrecedents(
  spec: Spec,
  model: TargetModel,
  table: SourceTable,
): Map<string, Precedent[]> {
  const found = new Map(
    table.fields.map(({ name }): [string, Precedent[]] => [name.toLowerCase(), []]),
  );
  const stem = spec.source.find((each) => each.stem)?.name;
  for (const mapping of spec.mappings) {
    if (mapping.from === stem) continue;
    for (const written of mapping.fields) {
      // One of several arrows may only be an ingredient of the value.
      const [arrow, second] = written.arrows;
      const list = arrow && !second ? found.get(arrow.source.toLowerCase()) : undefined;
      if (!arrow || !list || list.length >= MOST_KEPT) continue;
      if (mapping.from !== table.name && isGeneric(arrow.source)) continue;
      const target = findByName(model.tables, mapping.to);
      const field = target && findByName(target.fields, written.target);
      const slot = target && slotsOf(target).slots.find((each) => each.field === field);
      if (slot) list.push({ mapping, written, slot });
    }
  }
  return found;
}

const MOST_KEPT = 20;

/** `id`, `code` and `type` mean something else in every table. */
export function isGeneric(name: string): boolean {
  return readName(name).words.every(({ senses }) => senses[0]?.every(isSort));
}
