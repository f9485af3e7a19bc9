import type { Typed } from '../../../spec/expression/typed.ts';
import { namesOf } from '../../../spec/names/named.ts';
import type { ResolvedStepOf } from '../../../spec/relations/resolve/pipeline.ts';
import { subjectOf } from '../expressions/lowered.ts';
import { FATE, ROW } from '../staged-rows.ts';
import type { Column, Scalar, TableName } from '../tree/nodes.ts';
import { selectFrom } from '../tree/queries.ts';
import { all, call, column, integer, isNull, NOT_EMPTY, passOn } from '../tree/scalars.ts';
import { Accounts } from './accounts.ts';
import type { Flow } from './flow.ts';
import { onlyValue, type StagedInput, selectAll } from './staged-input.ts';
import { Stretch } from './stretch.ts';

/** The table that a join brings in, with what the condition needs of it under names of the flow. */
export class JoinedSide {
  readonly #step: ResolvedStepOf<'join'>;
  readonly #flow: Flow;
  readonly #input: StagedInput;
  readonly #stretch: Stretch;
  readonly #purpose: string;
  readonly #keys: Column[] = [];
  readonly #values: Column[] = [];
  readonly #required: Scalar[] = [];
  /** Whether the keys are known to find one row at most. */
  isUnique = false;

  constructor(
    step: ResolvedStepOf<'join'>,
    flow: Flow,
    input: StagedInput,
    needed: readonly string[],
  ) {
    const own = [...step.joined].filter(([name]) => needed.includes(name));
    const columns = new Map(own.map(([name, field]) => [name, input.columns.get(field) ?? field]));
    const types = new Map(own.map(([name, field]) => [name, input.types.get(field) ?? 'text']));
    this.#step = step;
    this.#flow = flow;
    this.#input = input;
    this.#purpose = `join with ${step.rows.table.name}`;
    const first = selectAll({ ...input, columns });
    this.#stretch = new Stretch(first, { columns, types }, `_join_${step.index + 1}`);
  }

  /** Only the rows that meet the condition take part. */
  require(condition: Typed): void {
    const value = this.#stretch.value(condition, this.#purpose);
    this.#required.push(value);
    this.#stretch.filter(call('is not true', value), 'the condition of the join is not met');
  }

  key(node: Typed): Scalar {
    const field = node.kind === 'field' && this.#step.joined.get(node.name);
    this.isUnique ||= field === this.#input.unique;
    return this.#offer(
      this.#keys,
      `${subjectOf(node)} key`,
      this.#stretch.key(node, this.#purpose),
    );
  }

  value(node: Typed): Scalar {
    return this.#offer(this.#values, subjectOf(node), this.#stretch.value(node, this.#purpose));
  }

  row(): Scalar {
    return this.#offer(this.#values, 'joined row', this.#stretch.row);
  }

  /** `found` is null in a row without a match. Where the table is counted by key, it is the count. */
  finish(
    fields: readonly string[],
    isByKeys: boolean,
  ): { table: TableName; found: Scalar; columns: string[] } {
    const { stretch } = this.#flow;
    const own = this.#stretch;
    const brought = fields.map((field) => {
      const [name, type] = [stretch.newName(field), own.types.get(field)];
      stretch.read(field, name, type);
      return { name, type, value: column(own.columns.get(field) ?? field) };
    });
    const found = stretch.newName('matches');
    const offered = [...this.#keys, ...this.#values, ...brought];
    let table = this.#usableRows([...offered, { name: found, value: integer(1) }]);
    if (isByKeys && !this.isUnique) {
      const keys = this.#keys.map(({ name }) => name);
      const values = brought.map(({ name, type }) => ({
        name,
        value: onlyValue(column(name), type),
      }));
      table = stretch.addClause({
        kind: 'select',
        columns: [...passOn(keys), ...values, { name: found, value: call('count') }],
        from: { table },
        groupBy: keys.length > 0 ? keys.map((name) => column(name)) : undefined,
        having: keys.length > 0 ? undefined : NOT_EMPTY,
      });
    }
    const columns = [...this.#values, ...brought].map(({ name }) => name);
    return { table, found: column(found), columns: [...columns, found] };
  }

  #offer(list: Column[], wish: string, value: Scalar): Scalar {
    const name = this.#flow.stretch.newName(wish);
    list.push({ name, value });
    return column(name);
  }

  /** Where a value of the table may be unreadable, the table gets its own entry in the ledger. */
  #usableRows(columns: readonly Column[]): TableName {
    const { stretch, origin, statements, newTable } = this.#flow;
    const own = this.#stretch;
    const fate = own.canReject ? own.fate() : undefined;
    if (!fate) {
      const where = this.#required.length > 0 ? all(...this.#required) : undefined;
      const rows = own.select({ columns, where });
      stretch.clauses.push(...own.clauses);
      return stretch.addClause(rows);
    }

    const from = this.#step.rows.table.name;
    const name = `${origin.name}, step ${this.#step.index + 1}: ${from}`;
    const shown = [...own.content].map(([field, held]) => ({
      field,
      name: stretch.newName(`${field} as read`),
      value: column(held),
    }));
    const trace = [
      { name: ROW, value: own.row },
      { name: FATE, value: fate },
    ];
    const result = own.select({ columns: [...trace, ...columns, ...shown] });
    const table = newTable(origin.name, 'joined');
    const comment = `The rows of ${from} for the join. Those with no ${FATE} take part.`;
    statements.push({
      kind: 'store',
      table,
      query: { kind: 'with', steps: own.clauses, result },
      comment,
    });

    const usable = newTable(origin.name, 'joined result');
    const query = { ...selectFrom(table, namesOf(columns)), where: isNull(column(FATE)) };
    const accounts = new Accounts({ name, from });
    accounts.count('read', this.#input.table);
    accounts.countFates(table, new Map(shown.map((each) => [each.field, column(each.name)])));
    accounts.count('loaded', usable);
    statements.push({ kind: 'view', table: usable, query }, ...accounts.statements());
    return usable;
  }
}
