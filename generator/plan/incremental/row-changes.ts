import { findByName } from '../../../spec/names/find-by-name.ts';
import { namesOf } from '../../../spec/names/named.ts';
import { DATE } from '../../../spec/target/field-type.ts';
import type { Upkeep } from '../plan.ts';
import { MAPPING } from '../staged-rows.ts';
import type {
  ColumnDefinition,
  Scalar,
  Select,
  SentTable,
  Statement,
  TableName,
} from '../tree/nodes.ts';
import { countOf, unionOf } from '../tree/queries.ts';
import { call, choose, column, integer, isNotNull, isNull } from '../tree/scalars.ts';
import { targetTable } from '../tree/tables.ts';
import { deleteSent, differsIn, insertSent, sameKey, updateFromSent } from '../upkeep/changes.ts';
import { joined, type KeptTable, OTHER, OWN, rowsOf } from './kept-table.ts';
import type { Revised } from './revised-rows.ts';

const IS_NEW = '_is_new';

interface Comparing {
  readonly fields: readonly ColumnDefinition[];
  /** This run's rows, each with its `MAPPING`. */
  readonly worked: TableName;
  /** The rows that they replace. */
  readonly before: TableName;
  readonly revised?: Revised;
}

interface RowChanges extends Pick<Upkeep, 'sent' | 'apply' | 'months'> {
  /** Those of this run's rows that the table does not have as they are, each with its `MAPPING`. */
  readonly written: TableName;
  readonly gone: TableName;
  /** How many more rows the table has than before. */
  readonly growth: Scalar;
  /** The table as this run leaves it. */
  readonly whole: () => Select;
}

export function planRowChanges(table: KeptTable, comparing: Comparing): RowChanges {
  const { fields, worked, before, revised } = comparing;
  const { target, link } = table;
  const own = { table: targetTable(target.name), columns: fields };
  const names = namesOf(fields);
  const values = names.filter((name) => !namesOf(link).includes(name));
  const isSameRow = sameKey(link, OWN, OTHER);

  const isNew = call('not', table.hasRow(OTHER));
  const compared = rowsOf(worked, [MAPPING, ...names], {
    joins: [joined('left', before, isSameRow)],
    where: values.length > 0 ? call('or', isNew, differsIn(values, OWN, OTHER)) : isNew,
  });
  const mark = { name: IS_NEW, value: choose([{ when: isNew, result: integer(1) }]) };
  const written = table.store(
    'written rows',
    { ...compared, columns: [...compared.columns, mark] },
    `The rows that ${target.name} does not yet have as they are.`,
  );
  const gone = table.store(
    'departed rows',
    rowsOf(before, names, { joins: [joined('anti', worked, isSameRow)] }),
  );
  const revisions = revised ? [rowsOf(revised.table, names)] : [];
  // A row whose link changes cannot be updated by it, so it leaves and comes again.
  const [updated, reinserted] = revised?.moved ? [[], revisions] : [revisions, []];
  const sentRows = (role: string, where: Scalar, more: readonly Select[]): SentTable => ({
    columns: fields,
    table: table.view(role, unionOf([rowsOf(written, names, { where }), ...more])),
  });
  const added = sentRows('added rows', isNotNull(column(IS_NEW)), reinserted);
  const altered = sentRows('altered rows', isNull(column(IS_NEW)), updated);
  const leaving = [gone, ...(revised?.moved ? [revised.moved.table] : [])];
  const links = unionOf(leaving.map((each) => rowsOf(each, namesOf(link))));
  const departed = { table: table.view('departed links', links), columns: link };

  const replaced = rowsOf(before, names, { joins: [joined('semi', altered.table, isSameRow)] });
  const touched = [gone, added.table, altered.table].map((each) => rowsOf(each, names));
  const months = planMonths(table, [...touched, replaced]);
  const apply: Statement[] = [
    deleteSent(own.table, departed.table, link),
    ...(values.length > 0 ? [updateFromSent(own, altered, link)] : []),
    insertSent(own.table, added),
  ];
  const whole = (): Select => {
    const joins = [departed.table, altered.table].map((each) => joined('anti', each, isSameRow));
    const parts = [rowsOf(own.table, names, { joins }), ...touched.slice(1)];
    return rowsOf(table.view('whole', unionOf(parts), 'The table as this run leaves it.'), names);
  };
  const sent = [departed, altered, added, ...(months ? [months.sent] : [])];
  const growth = call('minus', countOf(written, isNotNull(column(IS_NEW))), countOf(gone));
  return { sent, apply, months: months?.months, written, gone, growth, whole };
}

/** The months that the changes touch, for the tables that are derived from this one. */
function planMonths(
  table: KeptTable,
  rows: readonly Select[],
): { sent: SentTable; months: Upkeep['months'] } | undefined {
  const { fields, partition, time } = table.target;
  const field = findByName(fields, partition ?? time ?? '');
  if (!field) return undefined;
  const value = column(field.name);
  const month: Scalar = call('make_date', call('year', value), call('month', value), integer(1));
  const months = table.view('months', {
    kind: 'select',
    distinct: true,
    columns: [{ name: '_month', value: month }],
    from: { query: unionOf(rows), as: '_touched' },
  });
  return {
    sent: { table: months, columns: [{ name: '_month', type: DATE }] },
    months: { table: months, column: '_month', field: field.name },
  };
}
