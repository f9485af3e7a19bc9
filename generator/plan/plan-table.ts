import { isRequired } from '../../spec/mapping/check/check-fields.ts';
import { type FieldType, parseFieldType } from '../../spec/target/field-type.ts';
import type { TargetField, TargetTable } from '../../spec/target/target-model.ts';
import type {
  ColumnDefinition,
  Join,
  PlannedTable,
  Scalar,
  Select,
  Statement,
  TableName,
} from './plan.ts';
import { planGivenIds, planNumbering } from './plan-ids.ts';
import { ownIdJoin, planLedger } from './plan-ledger.ts';
import { type Feed, planMapping } from './plan-mapping.ts';
import { planRepeats, type Uniqueness } from './plan-repeats.ts';
import { call, column, isNull, literal } from './scalars.ts';
import {
  defaultedColumn,
  FATE,
  ID,
  idsTable,
  KEY,
  MAPPING,
  pendingColumn,
  ROW,
  sameRow,
  stageTable,
} from './staged-rows.ts';

const TEXT: FieldType = { kind: 'text' };

/** The checks have made sure that all of a table's mappings get their ids in the same way. */
export function planTable(target: TargetTable, feeds: readonly Feed[]): PlannedTable {
  const id = feeds[0]?.id;
  const staged = stagedColumns(target, feeds);
  const names = staged.map(({ name }) => name);
  const everyRow = stageTable(target.name, 'rows');
  const build: Statement[] = [
    {
      kind: 'create-table',
      table: everyRow,
      columns: staged,
      ifExists: 'replace',
      comment: `Every source row for ${target.name}. Those with no ${FATE} will be loaded.`,
    },
    ...feeds.map((feed) => planMapping(feed, target, everyRow)),
  ];

  let rows = everyRow;
  for (const unique of uniquenesses(target, feeds)) {
    const judged = planRepeats(target.name, rows, names, unique);
    build.push(...judged.statements);
    rows = judged.rows;
  }
  if (id?.isNumbered) build.push(planNumbering(target.name, rows));
  else if (id) build.push(planGivenIds(target.name, rows, id.field.name));
  build.push(...feeds.flatMap((feed) => planLedger(feed, target, rows)));

  const numbered = id?.isNumbered ? id.field : undefined;
  return {
    name: target.name,
    columns: target.fields.map((field) => ({
      name: field.name,
      type: parseFieldType(field.type),
      required: isRequired(field),
    })),
    build,
    rows: finishedRows(target, rows, new Set(names), numbered),
  };
}

function stagedColumns(target: TargetTable, feeds: readonly Feed[]): ColumnDefinition[] {
  const types = new Map<string, FieldType>([
    [MAPPING, { kind: 'integer' }],
    [ROW, { kind: 'bigint' }],
    [KEY, TEXT],
    [FATE, TEXT],
  ]);
  for (const fill of feeds.flatMap((feed) => feed.fills)) {
    const { name, type } = fill.field;
    if (fill.kind === 'reference' && fill.table === target) types.set(pendingColumn(name), TEXT);
    else types.set(name, parseFieldType(type));
    if (fill.kind === 'values' && fill.otherwise !== undefined) {
      types.set(defaultedColumn(name), { kind: 'boolean' });
    }
  }
  return [...types].map(([name, type]) => ({ name, type }));
}

function uniquenesses(target: TargetTable, feeds: readonly Feed[]): Uniqueness[] {
  const id = feeds[0]?.id;
  const primary = id ? [id.field] : target.fields.filter((field) => field.primaryKey);
  const given = id?.isNumbered ? [] : primary.map((field) => field.name);
  // A key that is only the text of the id cannot repeat unless the id does, within one mapping.
  const hasKeys = feeds.some(({ mapping }) => mapping.key.length > 0);
  const mayRepeat = hasKeys || (given.length > 0 && feeds.length > 1);
  return [
    ...(mayRepeat ? [{ label: 'key', columns: [KEY] }] : []),
    ...(given.length > 0 ? [{ label: given.join(' and '), columns: given }] : []),
  ];
}

function finishedRows(
  target: TargetTable,
  rows: TableName,
  staged: ReadonlySet<string>,
  numbered: TargetField | undefined,
): Select {
  const joins: Join[] = [];
  const filling = (field: TargetField): Scalar => {
    const type = parseFieldType(field.type);
    if (field === numbered) {
      const input = { table: idsTable(target.name), as: '_ids' };
      joins.push({ kind: 'inner', input, on: sameRow('_rows', '_ids') });
      return column(ID, '_ids');
    }
    const value = staged.has(field.name) ? column(field.name, '_rows') : literal(null, type);
    if (!staged.has(pendingColumn(field.name))) return value;
    const join = ownIdJoin(target, field.name);
    joins.push(join);
    return call('coalesce', column(ID, join.input.as), value);
  };
  const columns = target.fields.map((field) => ({ name: field.name, value: filling(field) }));
  return {
    kind: 'select',
    columns,
    from: { table: rows, as: '_rows' },
    joins,
    where: isNull(column(FATE, '_rows')),
    orderBy: [column(MAPPING, '_rows'), column(ROW, '_rows')],
  };
}
