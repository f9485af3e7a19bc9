import { sumBy } from 'es-toolkit/math';
import type { TargetTable } from '../../../spec/target/target-model.ts';
import { isMart } from '../../../spec/warehouse/model-settings.ts';
import type { StarColumns } from '../../../spec/warehouse/star-columns.ts';

const COLUMNS = ['left', 'centre', 'right'] as const;

/** Where a table is drawn. */
export interface Card {
  readonly table: TargetTable;
  /** Its column's index in `COLUMNS`. */
  readonly column: number;
  readonly row: number;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** Listed below its name. */
  readonly lines: readonly { readonly name: string; readonly note: string }[];
}

const WIDTH = 206;
const HEAD = 50;
const LINE = 19;
const MOST_LINES = 8;
// Both gaps leave room for the name of a role.
const COLUMN_GAP = 146;
const ROW_GAP = 28;
const WIDEST_ROW_GAP = 80;
/** So few fit a laptop's screen with twice the gap. */
const ROOMY_ROWS = 5;
export const INDENT = 22;

/** A fact that is alone in the centre lists its grain and its measures. */
export function placeCards(columns: StarColumns): Card[] {
  const isOneStar = columns.centre.filter(({ kind }) => kind === 'fact').length === 1;
  const stacks = COLUMNS.map((name) =>
    columns[name].map((table) => {
      const lines = isOneStar && table.kind === 'fact' ? linesOf(table) : [];
      return { table, lines, height: HEAD + (lines.length > 0 ? lines.length * LINE + 10 : 0) };
    }),
  );
  const filled = stacks.map((stack) => sumBy(stack, ({ height }) => height));
  const rowGap = stacks.some(({ length }) => length > ROOMY_ROWS) ? ROW_GAP : 2 * ROW_GAP;
  const tallest = Math.max(...stacks.map(({ length }, at) => (filled[at] ?? 0) + length * rowGap));

  return stacks.flatMap((stack, column) => {
    const spare = tallest - (filled[column] ?? 0);
    const gap =
      column === 1 && isOneStar ? ROW_GAP : Math.min(WIDEST_ROW_GAP, spare / stack.length);
    let top = (spare - gap * (stack.length - 1)) / 2;
    return stack.map((card, row) => {
      const indent = isMart(card.table) ? INDENT : 0;
      const x = column * (WIDTH + COLUMN_GAP) + indent;
      const y = Math.round(top);
      top += card.height + gap;
      return { ...card, column, row, x, y, width: WIDTH - indent };
    });
  });
}

function linesOf({ fields, grain = [], time }: TargetTable): Card['lines'] {
  const lines = fields.flatMap(({ name, measure, lag }) => {
    const notes = [grain.includes(name) && 'grain', name === time && 'time', lag && 'lag', measure];
    const note = notes.filter(Boolean).join(', ');
    return note ? [{ name, note }] : [];
  });
  if (lines.length <= MOST_LINES) return lines;
  const shown = lines.slice(0, MOST_LINES - 1);
  return [...shown, { name: '', note: `${lines.length - shown.length} more` }];
}

/** The card that an arrow key leads to. */
export function cardAfterKey(key: string, from: Card, cards: readonly Card[]): Card | undefined {
  const down = { ArrowUp: -1, ArrowDown: 1 }[key];
  if (down) {
    return cards.find(({ column, row }) => column === from.column && row === from.row + down);
  }
  const across = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (!across) return undefined;
  const middle = ({ y, height }: Card): number => y + height / 2;
  const [nearest] = cards
    .filter(({ column }) => (column - from.column) * across > 0)
    .sort(
      (a, b) =>
        (a.column - b.column) * across ||
        Math.abs(middle(a) - middle(from)) - Math.abs(middle(b) - middle(from)),
    );
  return nearest;
}
