import { namesOf } from '../../../spec/names/named.ts';
import type { FieldType } from '../../../spec/target/field-type.ts';
import type {
  ColumnDefinition,
  Query,
  Scalar,
  SentTable,
  Statement,
  TableName,
} from '../tree/nodes.ts';
import { CHANGED_ROW } from '../tree/nodes.ts';
import { allOf } from '../tree/queries.ts';
import { all, call, column, equal, isNotNull, isNull, literal, passOn } from '../tree/scalars.ts';

// What an `Upkeep` is made of. Tables are matched by their columns of the same names.

const SENT_ROW = '_sent';

const ANY_VALUE: Readonly<Record<FieldType['kind'], string>> = {
  text: '0',
  integer: '0',
  bigint: '0',
  float: '0',
  decimal: '0',
  boolean: 'false',
  date: '2000-01-01',
  datetime: '2000-01-01 00:00:00',
  time: '00:00:00',
};

/** Null equals null, in a way that a join can hash. Only `required` columns can use an index. */
export function sameKey(keys: readonly ColumnDefinition[], a: string, b: string): Scalar {
  return all(
    ...keys.flatMap(({ name, type, required }) => {
      const [left, right] = [column(name, a), column(name, b)];
      if (required) return equal(left, right);
      const filled = (value: Scalar): Scalar =>
        call('coalesce', value, literal(ANY_VALUE[type.kind], type));
      const both = [all(isNull(left), isNull(right)), all(isNotNull(left), isNotNull(right))];
      return [equal(filled(left), filled(right)), call('or', ...both)];
    }),
  );
}

/** Whether two rows differ in any of these columns, of which there is at least one. */
export function differsIn(names: readonly string[], a: string, b: string): Scalar {
  const same = names.map((name) => {
    const [left, right] = [column(name, a), column(name, b)];
    return call('or', equal(left, right), all(isNull(left), isNull(right)));
  });
  return call('is not true', all(...same));
}

/** On a server these rows are copied straight into the table. */
export function insertSent(table: TableName, sent: SentTable): Statement {
  return { kind: 'insert', table, query: allOf(sent) };
}

/** Sets every column that `sent` has beside the keys. `own` is the table with all its columns. */
export function updateFromSent(
  own: SentTable,
  sent: SentTable,
  keys: readonly ColumnDefinition[],
): Statement {
  const names = namesOf(sent.columns).filter((name) => !namesOf(keys).includes(name));
  return {
    kind: 'update',
    table: own.table,
    columnNames: namesOf(own.columns),
    from: { table: sent.table, as: SENT_ROW },
    on: sameKey(keys, CHANGED_ROW, SENT_ROW),
    set: passOn(names, SENT_ROW),
  };
}

export function deleteSent(
  table: TableName,
  sent: TableName,
  keys: readonly ColumnDefinition[],
): Statement {
  const on = sameKey(keys, CHANGED_ROW, SENT_ROW);
  return { kind: 'delete-matching', table, from: { table: sent, as: SENT_ROW }, on };
}

/**
 * For a `build`: stores the answer to a query over `sent`, kept tables and records. A server answers
 * it itself, so a large table is not fetched for a few of its rows.
 */
export function askTarget(answer: SentTable, query: Query, sent: readonly SentTable[]): Statement {
  return { kind: 'store', table: answer.table, query, inTarget: { sent, columns: answer.columns } };
}
