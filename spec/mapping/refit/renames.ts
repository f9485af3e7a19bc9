import { groupBy } from '../../group-by.ts';
import { renameStored } from '../../relations/names/rename-stored.ts';
import { moveMapping } from '../edits/move-ends.ts';
import { findFieldMapping } from '../find-mapping.ts';
import { joinTexts } from '../merge-notes.ts';
import type { FieldMapping, Spec, TableMapping, TargetTableNote } from '../spec.ts';

/** New names by old ones. A name that stays is given back. */
export interface Renames {
  readonly table: (table: string) => string;
  readonly field: (table: string, field: string) => string;
}

/** Renames source tables and fields wherever the spec names them, also inside expressions. */
export function renameInSource(spec: Spec, renames: Renames): Spec {
  const { spec: renamed, table } = renameStored(spec, 'source', renames);
  return renamed.mappings.reduce<Spec>(
    (moved, { id, from, to }) => moveMapping(moved, id, table(from), to),
    { ...renamed, hidden: renameHidden(spec, 'source', renames) },
  );
}

/** Renames target tables and fields. A field whose new name its mapping already fills stays. */
export function renameInTarget(spec: Spec, renames: Renames): Spec {
  const { spec: renamed, table } = renameStored(spec, 'target', renames);
  const mappings = renamed.mappings.map((mapping): TableMapping => {
    const inField = (field: FieldMapping): FieldMapping => {
      const name = renames.field(mapping.to, field.target);
      const isFree = name === field.target || (findFieldMapping(mapping, name) ?? field) === field;
      const target = isFree ? name : field.target;
      if (field.rule?.kind !== 'reference') return { ...field, target };
      return { ...field, target, rule: { ...field.rule, table: renames.table(field.rule.table) } };
    };
    const fallback = mapping.fallback && renames.table(mapping.fallback);
    return { ...mapping, fallback, fields: mapping.fields.map(inField) };
  });
  const targetNotes = renameInNotes(spec.targetNotes, renames);
  const targetOrder = [...new Set(spec.targetOrder.map(renames.table))];
  return mappings.reduce<Spec>(
    (moved, { id, from, to }) => moveMapping(moved, id, table(from), renames.table(to)),
    {
      ...renamed,
      mappings,
      targetOrder,
      targetNotes,
      hidden: renameHidden(spec, 'target', renames),
    },
  );
}

function renameHidden(
  { hidden }: Spec,
  side: 'source' | 'target',
  renames: Renames,
): Spec['hidden'] {
  return hidden && { ...hidden, [side]: hidden[side].map(renames.table) };
}

function renameInNotes(notes: readonly TargetTableNote[], renames: Renames): TargetTableNote[] {
  const renamed = notes.map((note) => ({
    ...note,
    name: renames.table(note.name),
    fieldOrder: note.fieldOrder.map((field) => renames.field(note.name, field)),
    fields: note.fields.map((field) => ({ ...field, name: renames.field(note.name, field.name) })),
  }));
  return groupBy(renamed, (note) => note.name).map((same) => ({
    name: same[0].name,
    comment: joinTexts(same.map((note) => note.comment)),
    fieldOrder: [...new Set(same.flatMap((note) => note.fieldOrder))],
    fields: groupBy(
      same.flatMap((note) => note.fields),
      (field) => field.name,
    ).map((fields) => ({ ...fields[0], comment: joinTexts(fields.map(({ comment }) => comment)) })),
  }));
}
