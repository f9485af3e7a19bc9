import { uniqBy } from 'es-toolkit/array';
import { type Group, groupBy } from '../../group-by.ts';
import { findByName } from '../../names/find-by-name.ts';
import { readingsOf } from '../../profile/ambiguous-format.ts';
import { mergeDescribed } from '../merge-notes.ts';
import type { SourceField, SourceTable, Spec } from '../spec.ts';
import type { Renames } from './renames.ts';

type Source = Pick<Spec, 'source' | 'formerSource'>;

/**
 * The `fresh` structure, in the order of the `earlier` tables and with what was written on them.
 * What was written on a table or field that has no successor becomes the former source.
 * One that is optional stays, since the next source may have it again.
 */
export function carrySourceNotes(
  earlier: readonly SourceTable[],
  fresh: readonly SourceTable[],
  renames: Renames,
): Source {
  const renamed = earlier.map((table) => ({
    ...table,
    name: renames.table(table.name),
    fields: table.fields.map((field) => ({
      ...field,
      name: renames.field(table.name, field.name),
    })),
  }));
  const former: SourceTable[] = [];
  const tables = carry(mergeTables(renamed), fresh, (table, old) => {
    const fields = carry(old.fields, table.fields, carryField);
    const lost = fields.lost.filter((field) => !field.optional && isWrittenOn(field));
    if (lost.length > 0) former.push({ ...table, description: '', comment: '', fields: lost });
    const kept = [...fields.kept, ...fields.lost.filter(({ optional }) => optional)];
    return { ...table, ...writtenOn(table, old), optional: old.optional, fields: kept };
  });
  for (const table of tables.lost.filter(({ optional }) => !optional)) {
    const fields = table.fields.filter(isWrittenOn);
    if (fields.length > 0 || isWrittenOn(table)) former.push({ ...table, fields });
  }
  const source = [...tables.kept, ...tables.lost.filter(({ optional }) => optional)];
  return { source, formerSource: former.length > 0 ? former : undefined };
}

function carry<Item extends { name: string }>(
  earlier: readonly Item[],
  fresh: readonly Item[],
  merge: (fresh: Item, old: Item) => Item,
): { kept: Item[]; lost: Item[] } {
  const waiting = new Map(fresh.map((item) => [item.name, item]));
  const kept: Item[] = [];
  const lost: Item[] = [];
  for (const old of earlier) {
    const successor = waiting.get(old.name) ?? findByName([...waiting.values()], old.name);
    if (successor) {
      waiting.delete(successor.name);
      kept.push(merge(successor, old));
    } else {
      lost.push(old);
    }
  }
  return { kept: [...kept, ...waiting.values()], lost };
}

/** A table and the former fields of it have one name, and so have an orphan and its new place. */
function mergeTables(tables: readonly SourceTable[]): SourceTable[] {
  const mergeFields = (same: Group<SourceField>): SourceField => {
    const labels = uniqBy(
      same.flatMap((field) => field.labels ?? []),
      ({ code }) => code,
    );
    return { ...mergeDescribed(same), labels: labels.length > 0 ? labels : undefined };
  };
  return groupBy(tables, (table) => table.name).map((same) => {
    const fields = same.flatMap((table) => table.fields);
    return {
      ...mergeDescribed(same),
      fields: groupBy(fields, (field) => field.name).map(mergeFields),
    };
  });
}

function carryField(field: SourceField, old: SourceField): SourceField {
  return {
    ...old,
    ...writtenOn(field, old),
    name: field.name,
    type: field.type || old.type,
    format: formatAfter(field, old),
  };
}

/** A scan that gives no format, or leaves a choice, does not overrule a format that was settled. */
export function formatAfter(field: SourceField, old: SourceField): string | undefined {
  if (field.format === undefined) return isSameType(field, old) ? old.format : undefined;
  return readingsOf(field.format).find((format) => format === old.format) ?? field.format;
}

/** A report without values gives no types, which says nothing against the old ones. */
export function isSameType(field: SourceField, old: SourceField): boolean {
  return field.type === '' || field.type.toLowerCase() === old.type.toLowerCase();
}

type Written = Pick<SourceField, 'description' | 'comment' | 'labels'>;

/** The user may have edited the old description, and the new one stays in its report. */
function writtenOn(fresh: Written, old: Written): Written {
  return { description: old.description || fresh.description, comment: old.comment };
}

function isWrittenOn(item: Written): boolean {
  return item.description !== '' || item.comment !== '' || !!item.labels?.length;
}
