import type { JsonVisitor } from './parse.ts';
import { emptySlot, type JsonTable, type Slot } from './plan-tables.ts';
import { emptyShape } from './shape.ts';

type Cells = (string | null)[];

export interface Row {
  readonly table: JsonTable;
  readonly cells: Cells;
  readonly holder?: Row;
  /** Of the keys met in it, those that are not yet known to be shared. */
  keys?: Set<Slot>;
}

/** Where an open object or array, or a scalar, goes. `isRow` if the row ends with it. */
interface Place {
  readonly slot: Slot;
  readonly row?: Row;
  readonly isRow: boolean;
}

/** The second pass over a file: gives `take` each row of each table. */
export function flatten(records: JsonTable, take: (row: Row) => void): JsonVisitor {
  const top: Place = { slot: { ...emptySlot(emptyShape()), items: records }, isRow: false };
  const open: Place[] = [];
  const started = new Map<JsonTable, number>();

  function startRow(table: JsonTable, parent?: Row, key?: string): Place {
    const cells: Cells = new Array(table.columns.length).fill(null);
    const { rowAt, parentAt, keyAt } = table;
    if (rowAt !== undefined) {
      started.set(table, (started.get(table) ?? 0) + 1);
      cells[rowAt] = String(started.get(table));
    }
    if (parentAt !== undefined) cells[parentAt] = parent?.cells[parent.table.rowAt ?? -1] ?? null;
    if (keyAt !== undefined) cells[keyAt] = key ?? null;
    return {
      slot: table.slot,
      row: { table, cells, holder: parent, keys: undefined },
      isRow: true,
    };
  }

  function enter(key: string | undefined): void {
    const parent = open.at(-1);
    if (!parent) return void open.push(top);
    const { slot, row } = parent;
    const field = key === undefined ? undefined : slot.fields.get(key);
    const table = key === undefined ? slot.items : slot.entries;
    if (field && row && !field.isShared) row.keys = (row.keys ?? new Set()).add(field);
    if (field) open.push({ slot: field, row, isRow: false });
    else if (table) open.push(startRow(table, row, key));
    else throw new Error('The file changed while it was read.');
  }

  function leave(): void {
    const place = open.pop();
    if (place?.isRow && place.row) take(place.row);
  }

  /** A lone value where others have arrays is an array of one. Returns how deep it went. */
  function enterLone(key: string | undefined): number {
    let depth = 1;
    for (enter(key); open.at(-1)?.slot.items; depth++) enter(undefined);
    return depth;
  }

  /** The short way for most values: those under a key that is a column and known to be shared. */
  function putInOpenRow(text: string | null, key: string): boolean {
    const place = open.at(-1);
    const field = place?.slot.fields.get(key);
    if (!place?.row || !field?.isShared || field.items || field.column === undefined) return false;
    if (text !== null) place.row.cells[field.column] = text;
    return true;
  }

  const depths: number[] = [];
  const leaveAll = (depth: number): void => {
    for (let left = depth; left > 0; left--) leave();
  };
  return {
    open(kind, key): void {
      if (kind === 'array') enter(key);
      depths.push(kind === 'array' ? 1 : enterLone(key));
    },
    close: () => leaveAll(depths.pop() ?? 0),
    scalar(text, key): void {
      if (key !== undefined && putInOpenRow(text, key)) return;
      if (text === null) {
        enter(key);
        leave();
        return;
      }
      const depth = enterLone(key);
      const place = open.at(-1);
      if (place?.row && place.slot.column !== undefined) place.row.cells[place.slot.column] = text;
      leaveAll(depth);
    },
  };
}
