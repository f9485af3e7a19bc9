import memoize from 'memoize';
import { groupsByKey } from '../../group-by.ts';
import { stemOf } from '../../mapping/edits/stem.ts';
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

const MOST_KEPT = 20;

/** By the lower-case names of the table's fields. */
export function findPrecedents(
  spec: Spec,
  model: TargetModel,
  table: SourceTable,
): Map<string, Precedent[]> {
  const stem = stemOf(spec)?.name;
  const arrows = soleArrows(spec.mappings);

  function precedentsOf(name: string): Precedent[] {
    const found: Precedent[] = [];
    for (const { mapping, written, source } of arrows.get(name) ?? []) {
      if (mapping.from === stem || (mapping.from !== table.name && isGeneric(source))) continue;
      const target = findByName(model.tables, mapping.to);
      const field = target && findByName(target.fields, written.target);
      const slot = target && slotsOf(target).slots.find((each) => each.field === field);
      if (slot) found.push({ mapping, written, slot });
      if (found.length === MOST_KEPT) break;
    }
    return found;
  }
  const names = table.fields.map(({ name }) => name.toLowerCase());
  return new Map(names.map((name) => [name, precedentsOf(name)]));
}

/** By the lower-case name of their source. One of several arrows may only be an ingredient. */
const soleArrows = memoize(
  (mappings: readonly TableMapping[]) =>
    groupsByKey(
      mappings.flatMap((it) => soleArrowsOf(it)),
      ({ key }) => key,
    ),
  { cache: new WeakMap() },
);

/** A draft changes one mapping after another, and the others stay as they are. */
const soleArrowsOf = memoize(
  (mapping: TableMapping) =>
    mapping.fields.flatMap((written) => {
      const [arrow, second] = written.arrows;
      if (!arrow || second) return [];
      return { mapping, written, source: arrow.source, key: arrow.source.toLowerCase() };
    }),
  { cache: new WeakMap() },
);

/** `id`, `code` and `type` mean something else in every table. */
export function isGeneric(name: string): boolean {
  return readName(name).words.every(({ senses }) => senses[0]?.every(isSort));
}
