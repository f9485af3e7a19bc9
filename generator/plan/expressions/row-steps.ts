import { nameGiver } from '../names.ts';
import { ROW } from '../staged-rows.ts';
import type { Column, Query, Scalar, Select, TableName } from '../tree/nodes.ts';
import { column, passOn } from '../tree/scalars.ts';
import { partsOf } from '../tree/walk.ts';

const LAST_STEP = '_source';

/** The source row's place, for the last selection, where joined tables have such a column too. */
export const SOURCE_ROW = column(ROW, LAST_STEP);

/** The rows that a mapping reads: a source table, or what a relation or its own steps give. */
export interface RowInput {
  readonly table: TableName;
  /** The fields that are read, and their columns in `table`. */
  readonly columns: ReadonlyMap<string, string>;
  /** A row's number, from columns of `table`. No two rows have the same. */
  readonly row: Scalar;
}

/**
 * The values that are worked out for each source row. Each gets a column, in the first step that
 * has all it needs, so that it is written and computed once however often it is used.
 */
export class RowSteps {
  readonly #source: RowInput;
  readonly #newName: (wish: string) => string;
  readonly #steps: Column[][] = [];
  readonly #stepOfColumn = new Map<string, number>();
  readonly #known = new Map<string, Scalar>();

  constructor(source: RowInput, newName = nameGiver(source.columns.values())) {
    this.#source = source;
    this.#newName = newName;
  }

  /** The named values. Each layer needs only those before it. */
  get layers(): readonly (readonly Column[])[] {
    return this.#steps;
  }

  /** The field's text, just as the source has it. */
  field(name: string): Scalar {
    return column(this.#source.columns.get(name) ?? name);
  }

  named(wish: string, value: Scalar): Scalar {
    if (['column', 'literal', 'null'].includes(value.kind)) return value;
    const identity = JSON.stringify(value);
    const known = this.#known.get(identity);
    if (known) return known;

    const name = this.#newName(wish);
    const step = this.#stepsNeededFor(value);
    this.#steps[step] = [...(this.#steps[step] ?? []), { name, value }];
    this.#stepOfColumn.set(name, step);
    this.#known.set(identity, column(name));
    return column(name);
  }

  /** The steps, and then a selection from the last. */
  select(last: Omit<Select, 'kind' | 'from'>): Query & { kind: 'with' } {
    const stepName = (index: number): string => `_step_${index}`;
    const read: Select = {
      kind: 'select',
      columns: [
        { name: ROW, value: this.#source.row },
        ...passOn([...new Set(this.#source.columns.values())]),
      ],
      from: { table: this.#source.table },
    };
    const derived = this.#steps.map(
      (columns, index): Select => ({
        kind: 'select',
        keepsAll: true,
        columns,
        from: { table: { name: stepName(index) } },
      }),
    );
    const from = { table: { name: stepName(derived.length) }, as: LAST_STEP };
    return {
      kind: 'with',
      steps: [read, ...derived].map((query, index) => ({ name: stepName(index), query })),
      result: { kind: 'select', from, ...last },
    };
  }

  #stepsNeededFor(value: Scalar): number {
    if (value.kind === 'column') return (this.#stepOfColumn.get(value.name) ?? -1) + 1;
    return partsOf(value).reduce((most, part) => Math.max(most, this.#stepsNeededFor(part)), 0);
  }
}
