import { namesIn } from '../../expression/tokens.ts';
import { moveMapping } from '../edits/move-ends.ts';
import { renameField } from '../edits/rename-field.ts';
import { expressionOf } from '../field-rule.ts';
import { groupBy } from '../group-by.ts';
import { joinTexts, mergeNotes } from '../merge-notes.ts';
import { findFieldMapping } from '../notes.ts';
import type { FieldMapping, Spec, TableMapping, TargetTableNote } from '../spec.ts';

/** New names by old ones. A name that stays is given back. */
export interface Renames {
  readonly table: (table: string) => string;
  readonly field: (table: string, field: string) => string;
}

/** Renames source tables and fields wherever a mapping names them, also inside expressions. */
export function renameInSource(spec: Spec, renames: Renames): Spec {
  const mappings = spec.mappings.map((mapping): TableMapping => {
    const rename = (field: string): string => renames.field(mapping.from, field);
    const inExpression = (expression: string): string =>
      [...new Set([expression.trim(), ...namesIn(expression)])].reduce(
        (text, name) => renameField(text, name, rename(name)),
        expression,
      );
    const inField = (field: FieldMapping): FieldMapping => {
      const expression = expressionOf(field.rule);
      const arrows = groupBy(field.arrows, (arrow) => rename(arrow.source)).map((same) => ({
        source: rename(same[0].source),
        ...mergeNotes(same),
      }));
      if (!field.rule || expression === undefined) return { ...field, arrows };
      const rule = { ...field.rule, expression: inExpression(expression) };
      return { ...field, arrows, rule };
    };
    return {
      ...mapping,
      key: mapping.key.map(inExpression),
      where: mapping.where && inExpression(mapping.where),
      fields: mapping.fields.map(inField),
    };
  });
  return mappings.reduce<Spec>(
    (moved, { id, from, to }) => moveMapping(moved, id, renames.table(from), to),
    { ...spec, mappings, hidden: renameHidden(spec, 'source', renames) },
  );
}

/** Renames target tables and fields. A field whose new name its mapping already fills stays. */
export function renameInTarget(spec: Spec, renames: Renames): Spec {
  const mappings = spec.mappings.map((mapping): TableMapping => {
    const inField = (field: FieldMapping): FieldMapping => {
      const name = renames.field(mapping.to, field.target);
      const isFree = name === field.target || (findFieldMapping(mapping, name) ?? field) === field;
      const target = isFree ? name : field.target;
      if (field.rule?.kind !== 'reference') return { ...field, target };
      return { ...field, target, rule: { ...field.rule, table: renames.table(field.rule.table) } };
    };
    return { ...mapping, fields: mapping.fields.map(inField) };
  });
  const targetNotes = renameInNotes(spec.targetNotes, renames);
  const targetOrder = [...new Set(spec.targetOrder.map(renames.table))];
  return mappings.reduce<Spec>(
    (moved, { id, from, to }) => moveMapping(moved, id, from, renames.table(to)),
    { ...spec, mappings, targetOrder, targetNotes, hidden: renameHidden(spec, 'target', renames) },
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
