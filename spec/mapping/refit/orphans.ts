import { counted } from '../../counted.ts';
import { storedUses } from '../../relations/names/stored-uses.ts';
import type { TargetModel } from '../../target/target-model.ts';
import type { Spec } from '../spec.ts';

/**
 * A table or field that the spec still speaks of, but that its source or target lacks. Nothing is
 * stored for it: its mappings stay where they are, and fit again as soon as the name exists.
 */
export interface Orphan {
  readonly side: 'source' | 'target';
  readonly table: string;
  readonly field?: string;
  /** The ids of the mappings that name it. */
  readonly mappings: readonly string[];
  /** Likewise, the names of the relations. */
  readonly relations: readonly string[];
  /** The comments and descriptions that were written on it, or on its fields. */
  readonly notes: readonly string[];
  /** A key, a filter or a step names it. Without it, that would load other rows. */
  readonly selectsRows: boolean;
}

type Side = Orphan['side'];
type Use = Partial<{ mapping: string; relation: string; note: string; selectsRows: boolean }>;

/** `model` includes the stem table. A missing table is one orphan, whatever its fields. */
export function orphansOf(spec: Spec, model: TargetModel): Orphan[] {
  const known = { source: fieldsByTable(spec.source), target: fieldsByTable(model.tables) };
  const found = new Map<string, Orphan>();
  const has = (side: Side, table: string, field: string): boolean =>
    !!known[side].get(table.toLowerCase())?.has(field.toLowerCase());
  const see = (side: Side, table: string, name: string | undefined, use: Use): void => {
    // A join that has just been added names no table yet.
    if (table === '') return;
    const fields = known[side].get(table.toLowerCase());
    if (fields && (name === undefined || fields.has(name.toLowerCase()))) return;
    const field = fields && name;
    const key = JSON.stringify([side, table, field]).toLowerCase();
    const before = found.get(key);
    // Where the whole table is gone, its fields in a key or a filter go with the mapping.
    const isOwnUse = fields !== undefined || name === undefined;
    found.set(key, {
      side,
      table: before?.table ?? table,
      field: before?.field ?? field,
      mappings: including(before?.mappings, use.mapping),
      relations: including(before?.relations, use.relation),
      notes: including(before?.notes, use.note),
      selectsRows: Boolean(before?.selectsRows || (use.selectsRows && isOwnUse)),
    });
  };

  for (const { side, table, field, use } of storedUses(spec, has)) see(side, table, field, use);
  for (const { id, to, fields } of spec.mappings) {
    see('target', to, undefined, { mapping: id });
    for (const field of fields) see('target', to, field.target, { mapping: id });
  }
  const seeNotes = (side: Side, tables: readonly Annotated[]): void => {
    for (const table of tables) {
      for (const note of notesOn(table)) see(side, table.name, undefined, { note });
      for (const field of table.fields ?? []) {
        for (const note of notesOn(field)) see(side, table.name, field.name, { note });
      }
    }
  };
  seeNotes('source', spec.formerSource ?? []);
  seeNotes('target', spec.targetNotes);
  return [...found.values()];
}

interface Annotated {
  readonly name: string;
  readonly comment: string;
  readonly description?: string;
  readonly labels?: readonly unknown[];
  readonly fields?: readonly Annotated[];
}

function notesOn({ comment, description = '', labels = [] }: Annotated): string[] {
  const labelled = labels.length > 0 ? counted(labels.length, 'code label') : '';
  return [comment, description, labelled].filter((text) => text !== '');
}

function fieldsByTable(
  tables: readonly { name: string; fields: readonly { name: string }[] }[],
): Map<string, Set<string>> {
  return new Map(
    tables.map(({ name, fields }) => [
      name.toLowerCase(),
      new Set(fields.map((field) => field.name.toLowerCase())),
    ]),
  );
}

function including(items: readonly string[] = [], item?: string): readonly string[] {
  return item === undefined || items.includes(item) ? items : [...items, item];
}

/** What hangs on an orphan, such as `2 mappings, 1 note`. */
export function describeOrphan({ mappings, relations, notes }: Orphan): string {
  const count = (items: readonly string[], noun: string): string[] =>
    items.length === 0 ? [] : [counted(items.length, noun)];
  return [
    ...count(mappings, 'mapping'),
    ...count(relations, 'relation'),
    ...count(notes, 'note'),
  ].join(', ');
}
