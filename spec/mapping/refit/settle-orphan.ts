import { findByName, sameName } from '../../names/find-by-name.ts';
import { type Named, namesOf } from '../../names/named.ts';
import type { TargetModel } from '../../target/target-model.ts';
import { bareField } from '../bare-source.ts';
import { editMapping } from '../edits/edit-mapping.ts';
import { removeArrow } from '../edits/field-mappings.ts';
import { removeMapping } from '../edits/table-mappings.ts';
import { findFieldMapping, findMapping } from '../find-mapping.ts';
import type { Spec } from '../spec.ts';
import { carrySourceNotes } from './carry-source-notes.ts';
import type { Orphan } from './orphans.ts';
import { type Renames, renameInSource, renameInTarget } from './renames.ts';

/** The tables, or fields of its table, that an orphan can be attached to without displacing a rule. */
export function placesFor(spec: Spec, model: TargetModel, orphan: Orphan): string[] {
  const tables: readonly WithFields[] = orphan.side === 'source' ? spec.source : model.tables;
  if (orphan.field === undefined) return namesOf(tables);
  const fields = namesOf(findByName(tables, orphan.table)?.fields ?? []);
  if (orphan.side === 'source') return fields;
  const mappings = orphan.mappings.flatMap((id) => findMapping(spec, id) ?? []);
  return fields.filter((name) => !mappings.some((mapping) => findFieldMapping(mapping, name)));
}

interface WithFields extends Named {
  readonly fields: readonly Named[];
}

/** Moves all that hangs on the orphan to `place`, which is one of `placesFor`. */
export function reattach(spec: Spec, orphan: Orphan, place: string): Spec {
  const isTable = (table: string): boolean => sameName(table, orphan.table);
  const newTable = orphan.side === 'source' ? findByName(spec.source, place) : undefined;
  const renames: Renames = {
    table: (table) => (orphan.field === undefined && isTable(table) ? place : table),
    field: (table, field) => {
      if (!isTable(table)) return field;
      if (orphan.field !== undefined) return sameName(field, orphan.field) ? place : field;
      return findByName(newTable?.fields ?? [], field)?.name ?? field;
    },
  };
  if (orphan.side === 'target') return renameInTarget(spec, renames);
  const earlier = [...spec.source, ...(spec.formerSource ?? [])];
  return { ...renameInSource(spec, renames), ...carrySourceNotes(earlier, spec.source, renames) };
}

/** Deletes the orphan's notes, and the mappings or arrows that end at it. Keys and filters stay. */
export function discard(spec: Spec, orphan: Orphan): Spec {
  const cut = orphan.mappings.reduce((each, id) => cutFrom(each, id, orphan), spec);
  if (orphan.side === 'target') {
    return { ...cut, targetNotes: withoutNotesOn(cut.targetNotes, orphan) };
  }
  const former = withoutNotesOn(cut.formerSource ?? [], orphan);
  return { ...cut, formerSource: former.length > 0 ? former : undefined };
}

function cutFrom(spec: Spec, id: string, { side, field: name }: Orphan): Spec {
  if (name === undefined) return removeMapping(spec, id);
  if (side === 'target') {
    return editMapping(spec, id, (mapping) => {
      mapping.fields = mapping.fields.filter((field) => !sameName(field.target, name));
    });
  }
  const ends = (findMapping(spec, id)?.fields ?? []).flatMap(({ target, arrows }) =>
    arrows.flatMap(({ source }) =>
      sameName(source, name) ? [{ mapping: id, source, target }] : [],
    ),
  );
  // `removeArrow` takes a rule along only where the rule names a field that the table has.
  const source = spec.source.map((table) =>
    table.name === findMapping(spec, id)?.from
      ? { ...table, fields: [...table.fields, bareField(name)] }
      : table,
  );
  return { ...ends.reduce(removeArrow, { ...spec, source }), source: spec.source };
}

interface Annotated extends WithFields {
  readonly comment: string;
  readonly fieldOrder?: readonly string[];
}

function withoutNotesOn<Table extends Annotated>(
  tables: readonly Table[],
  orphan: Orphan,
): Table[] {
  const { field: name } = orphan;
  return tables.flatMap((table) => {
    if (!sameName(table.name, orphan.table)) return [table];
    if (name === undefined) return [];
    const fields = table.fields.filter((field) => !sameName(field.name, name));
    const isBlank = fields.length === 0 && table.comment === '' && !table.fieldOrder?.length;
    return isBlank ? [] : [{ ...table, fields }];
  });
}
