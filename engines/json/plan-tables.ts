import { sumBy } from 'es-toolkit/math';
import { PERSON } from '../../spec/disclosure/identifiers/vocabulary.ts';
import { requireWithin } from '../../spec/limits/limit-failure.ts';
import { LIMITS } from '../../spec/limits/limits.ts';
import { NESTED_IN } from '../../spec/profile/foreign-key.ts';
import { anyOf, nameWords, unnamedField } from '../../spec/profile/name-words.ts';
import type { Shape } from './shape.ts';

/** The records, the items of the arrays at one path, or the entries under keys that are data. */
export interface JsonTable {
  readonly path: readonly string[];
  /** The table whose rows hold this one's. Undefined where they all have the same one. */
  readonly parent?: JsonTable;
  readonly rows: number;
  readonly columns: string[];
  /** Where a row has its own number, that of its parent, and the key that it was under. */
  rowAt?: number;
  parentAt?: number;
  keyAt?: number;
  readonly slot: Slot;
}

/** Where the value at one path goes. */
export interface Slot {
  readonly shape: Shape;
  /** Whether enough people are known to have its key. */
  isShared: boolean;
  column?: number;
  readonly fields: Map<string, Slot>;
  entries?: JsonTable;
  items?: JsonTable;
}

const ROW = '_id';

const OF_ONE_PERSON = new RegExp(
  `\\b(?:${PERSON}|${anyOf('id name \\w*birth\\w* dob sex gender mrn ssn resource_type')})\\b`,
);

/** The first table is that of the records. The keys over `unnamed` shapes get numbers for names. */
export function planTables(
  records: Shape,
  unnamed: ReadonlySet<Shape> = new Set(),
): [JsonTable, ...JsonTable[]] {
  const children: JsonTable[] = [];
  const first = emptyTable([], records);
  // A lone object around lists of records only wraps them, unless it may be one person's record.
  const isWrapper = records.count === 1 && !mayBeOnePerson(records);

  function addChild(holder: JsonTable, path: string[], shape: Shape, key?: string): JsonTable {
    const parent = holder === first && isWrapper ? undefined : holder;
    const table = emptyTable(path, shape, parent);
    requireWithin(LIMITS.jsonTables, 1 + children.push(table));
    if (parent) table.parentAt = addColumn(table, NESTED_IN);
    if (key) table.keyAt = addColumn(table, key);
    fill(table, table.slot, [], shape);
    return table;
  }

  function fill(table: JsonTable, slot: Slot, within: readonly string[], shape: Shape): void {
    const path = [...table.path, ...within];
    // A bare value is named after its list, since `phones` says more than `value` does.
    const name = within.length > 0 ? within.join('.') : (path.at(-1) ?? 'value');
    const childPath = (suffix: string): string[] => (within.length > 0 ? path : [...path, suffix]);
    if (shape.items) slot.items = addChild(table, childPath('items'), shape.items);
    if (shape.entries) {
      const key = path.length > 0 ? `${path.at(-1)}_key` : 'key';
      slot.entries = addChild(table, childPath('entries'), shape.entries, key);
    }
    const isAlwaysEmpty = shape.objects === 0 && !shape.items && shape.count > 0;
    if (shape.scalars > 0 || isAlwaysEmpty) slot.column = addColumn(table, name);
    for (const [key, field] of shape.fields) {
      const inner = emptySlot(field);
      slot.fields.set(key, inner);
      const shown = unnamed.has(field) ? unnamedField(slot.fields.size) : key;
      fill(table, inner, [...within, shown], field);
    }
  }

  fill(first, first.slot, [], records);
  // Last, so that a record's own id is preferred as its person key.
  for (const { parent } of children) if (parent) parent.rowAt ??= addColumn(parent, ROW);
  const cells = sumBy([first, ...children], (it) => it.rows * it.columns.length);
  requireWithin(LIMITS.jsonCells, cells);
  return [first, ...children];
}

function mayBeOnePerson({ fields }: Shape): boolean {
  return [...fields].some(
    ([key, field]) => !field.items && !field.entries && OF_ONE_PERSON.test(nameWords(key)),
  );
}

function emptyTable(path: readonly string[], shape: Shape, parent?: JsonTable): JsonTable {
  return { path, parent, rows: shape.count, columns: [], slot: emptySlot(shape) };
}

export function emptySlot(shape: Shape): Slot {
  return { shape, isShared: false, fields: new Map() };
}

function addColumn(table: JsonTable, name: string): number {
  requireWithin(LIMITS.fields, table.columns.push(name));
  return table.columns.length - 1;
}
