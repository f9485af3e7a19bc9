import type { Typed } from '../../../spec/expression/typed.ts';
import type { ValueType } from '../../../spec/expression/value-type.ts';
import { trimmed } from '../expressions/lower-conversion.ts';
import { lowerExpression } from '../expressions/lower-expression.ts';
import { type Lowering, subjectOf } from '../expressions/lowered.ts';
import { RowSteps } from '../expressions/row-steps.ts';
import { nameGiver } from '../names.ts';
import { FATE, filtered, ROW } from '../staged-rows.ts';
import type { Branch, Query, Scalar, Select, TableName } from '../tree/nodes.ts';
import { choose, column, isNotNull, isNull } from '../tree/scalars.ts';
import { RESERVED_COLUMNS, type StagedInput } from './staged-input.ts';

/**
 * Steps that run as one statement. A row that is filtered or rejected is not dropped: it travels on
 * with its fate, so that it can be counted at the end, and later steps pass it by.
 */
export class Stretch {
  /** The parts of its `with`. */
  readonly clauses: { readonly name: string; readonly query: Query }[] = [];
  readonly #prefix: string;
  readonly newName: (wish: string) => string;
  /** By field: its column, and the type of that. */
  readonly columns = new Map<string, string>();
  readonly types = new Map<string, ValueType>();
  /** The fields as they were read, which a rejected row shows. */
  readonly content = new Map<string, string>();
  row: Scalar = column(ROW);
  canReject = false;
  #fates: Branch[] = [];
  #last: TableName;
  #steps: RowSteps;

  /** `first` gives `ROW` and the columns of the fields, and no other that a field could clash with. */
  constructor(
    first: Query | TableName,
    fields: Omit<StagedInput, 'table' | 'row'>,
    prefix = '_step',
  ) {
    this.#prefix = prefix;
    this.newName = nameGiver([...RESERVED_COLUMNS, ...fields.columns.values()]);
    for (const [name, held] of fields.columns) this.read(name, held, fields.types.get(name));
    this.#last = 'kind' in first ? this.addClause(first) : first;
    this.#steps = this.#newSteps();
  }

  get hasFates(): boolean {
    return this.#fates.length > 0;
  }

  /** The columns of those of the fields that the rows have. */
  columnsOf(fields: Iterable<string>): Map<string, string> {
    const wanted = new Set(fields);
    return new Map([...this.columns].filter(([field]) => wanted.has(field)));
  }

  lowering(purpose: string): Lowering {
    return { steps: this.#steps, purpose };
  }

  /** A column for the value, which is then computed once. */
  named(wish: string, value: Scalar): Scalar {
    return this.#steps.named(wish, value);
  }

  /** Like `named`, but a constant gets a column too. */
  columnOf(wish: string, value: Scalar): string {
    const held = this.named(wish, value);
    if (held.kind === 'column') return held.name;
    const name = this.newName(wish);
    this.extend({ columns: [{ name, value }] });
    return name;
  }

  /** The expression's value. A row for which it has none that can be read is rejected. */
  value(node: Typed, purpose: string): Scalar {
    const { value, faults } = lowerExpression(node, this.lowering(purpose));
    this.reject(faults);
    return value;
  }

  /** A column to compare rows by. As with `=`, spaces around text do not count. */
  key(node: Typed, purpose: string): Scalar {
    const value = this.value(node, purpose);
    const bare = node.type === 'text' ? trimmed(node, value, this.#steps) : value;
    return column(this.columnOf(subjectOf(node), bare));
  }

  define(field: string, value: Scalar, type: ValueType): void {
    this.columns.set(field, this.columnOf(field, value));
    this.types.set(field, type);
  }

  /** Takes in a field that the rows arrive with. */
  read(field: string, held: string, type: ValueType = 'text'): void {
    this.columns.set(field, held);
    this.types.set(field, type);
    this.content.set(field, held);
  }

  reject(faults: readonly Branch[]): void {
    const seen = new Set(this.#fates.map(({ when }) => JSON.stringify(when)));
    this.#fates.push(...faults.filter(({ when }) => !seen.has(JSON.stringify(when))));
    this.canReject ||= faults.length > 0;
  }

  filter(when: Scalar, reason: string): void {
    this.#fates.push({ when, result: filtered(reason) });
  }

  /** The fate so far, which is null for a row that goes on. Undefined while no row can have one. */
  fate(): Scalar | undefined {
    const [only, second] = this.#fates;
    if (!only) return undefined;
    if (!second && only.result.kind === 'column') {
      if (JSON.stringify(only.when) === JSON.stringify(isNotNull(only.result))) return only.result;
    }
    const fate = this.named(FATE, choose(this.#fates));
    this.#fates = [{ when: isNotNull(fate), result: fate }];
    return fate;
  }

  /** The conditions that hold for a row that goes on: one, or none. */
  goesOn(): Scalar[] {
    const fate = this.fate();
    return fate ? [isNull(fate)] : [];
  }

  /** Goes on from all the columns so far. */
  extend(more: Partial<Pick<Select, 'columns' | 'joins' | 'unnest' | 'where'>>): void {
    this.#last = this.addClause(this.select({ keepsAll: true, columns: [], ...more }));
  }

  /** A selection from all that has been worked out. It needs `clauses` before it. */
  select(last: Omit<Select, 'kind' | 'from'>): Select {
    for (const columns of this.#steps.layers) {
      const from = { table: this.#last };
      this.#last = this.addClause({ kind: 'select', keepsAll: true, columns, from });
    }
    this.#steps = this.#newSteps();
    return { kind: 'select', from: { table: this.#last }, ...last };
  }

  addClause(query: Query): TableName {
    const name = `${this.#prefix}_${this.clauses.length}`;
    this.clauses.push({ name, query });
    return { name };
  }

  #newSteps(): RowSteps {
    return new RowSteps({ table: this.#last, columns: this.columns, row: this.row }, this.newName);
  }
}
