import type { Cell, Sheet } from './xlsx/sheet.ts';
import type { Style } from './xlsx/styles.ts';

/** A column of a sheet that has one item on each row. */
export interface Column<Item> {
  readonly header: string;
  readonly value: (item: Item) => Cell['value'] | undefined;
  readonly style?: Style;
  readonly link?: (item: Item) => Cell['link'];
  /** The column is left out where no item has a value for it. */
  readonly isOptional?: boolean;
}

const FIGURES: readonly (Style | undefined)[] = ['count', 'percent', 'figure'];

/** An undefined item is a blank row. */
export function listSheet<Item>(
  name: string,
  allColumns: readonly Column<Item>[],
  items: readonly (Item | undefined)[],
): Sheet {
  const columns = allColumns.filter(
    ({ isOptional, value }) => !isOptional || items.some((item) => item && value(item)),
  );
  const header = columns.map(
    ({ header, style }): Cell => ({
      value: header,
      style: FIGURES.includes(style) ? 'figureHeader' : 'header',
    }),
  );
  // Rabbit-in-a-Hat needs a cell in a blank row to see that it is there.
  const rows = items.map((item) =>
    item ? columns.map((it) => cellOf(it, item)) : [{ value: '' }],
  );
  return { name, rows: [header, ...rows], hasFilter: true };
}

function cellOf<Item>(column: Column<Item>, item: Item): Cell | undefined {
  const value = column.value(item);
  const link = column.link?.(item);
  return value === undefined ? undefined : { value, link, style: link ? 'link' : column.style };
}
