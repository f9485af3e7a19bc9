import { Failure } from '../../failure.ts';
import { findByName, sameName } from '../../names/find-by-name.ts';
import { deriveStem } from '../../target/stem-table.ts';
import type { TargetModel } from '../../target/target-model.ts';
import { bareField, bareTable } from '../bare-source.ts';
import type { SourceTable, Spec } from '../spec.ts';
import { addArrow } from './field-mappings.ts';
import { addMapping, nextMappingId } from './table-mappings.ts';

export function stemOf(spec: Spec): SourceTable | undefined {
  return spec.source.find((table) => table.stem);
}

/** Adds the stem table on both sides, with its fixed arrows to the tables of the domains. */
export function addStem(spec: Spec, model: TargetModel): Spec {
  const stem = deriveStem(model);
  if (!stem || stemOf(spec)) return spec;
  const { name } = stem.table;
  if (findByName(spec.source, name)) {
    throw new Failure(`The source has a table of its own named ${name}. Rename it and scan again.`);
  }

  const fields = stem.table.fields.map((field) => bareField(field.name, field.type));
  let result: Spec = {
    ...spec,
    source: [...spec.source, { ...bareTable(name, fields), stem: true }],
  };
  for (const route of stem.routes) {
    const mapping = nextMappingId(result, name, route.table);
    result = addMapping(result, name, route.table);
    for (const { from, to } of route.fields) {
      result = addArrow(result, { mapping, source: from, target: to });
    }
  }
  return result;
}

/** Removes both its sides, and every mapping into it or out of it. */
export function removeStem(spec: Spec): Spec {
  const stem = stemOf(spec);
  if (!stem) return spec;
  const isOther = (name: string): boolean => !sameName(name, stem.name);
  const others = <Item extends { name: string }>(items: readonly Item[]): Item[] =>
    items.filter(({ name }) => isOther(name));
  const { target } = spec;
  return {
    ...spec,
    target: typeof target === 'string' ? target : { ...target, tables: others(target.tables) },
    source: spec.source.filter((table) => table !== stem),
    mappings: spec.mappings.filter(({ from, to }) => isOther(from) && isOther(to)),
    targetOrder: spec.targetOrder.filter(isOther),
    targetNotes: others(spec.targetNotes),
  };
}
