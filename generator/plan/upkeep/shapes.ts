import { namesOf } from '../../../spec/names/named.ts';
import { BIGINT, TEXT } from '../../../spec/target/field-type.ts';
import type { Plan, PlannedTable, RecordTable } from '../plan.ts';
import type { ColumnDefinition, Scalar, Select, Statement } from '../tree/nodes.ts';
import { oneIfFilled, selectFrom } from '../tree/queries.ts';
import { call, column, integer, passOn, text } from '../tree/scalars.ts';
import { targetTable } from '../tree/tables.ts';
import { isShared, OWNER, recordTable } from './kept-records.ts';

/** A line of `SHAPES`. */
export interface ShapeLine {
  readonly target_table: string;
  /** A `record` line names one of the table's own records in `column_name`. */
  readonly kind: 'kept' | 'replaced' | 'view' | 'record';
  readonly column_name: string;
  readonly column_type: string;
  /** 1 or 0. */
  readonly has_rows: number;
}

const WORDS = [OWNER, 'kind', 'column_name', 'column_type'] as const;

/** What a load with kept tables or views left in the target, so that the next knows what it finds. */
export const SHAPES: RecordTable = {
  name: 'shapes',
  columns: [...WORDS.map((name) => ({ name, type: TEXT })), { name: 'has_rows', type: BIGINT }],
};

export const ALL_SHAPES: Select = selectFrom(recordTable(SHAPES), namesOf(SHAPES.columns));

export function needsShapes({ tables }: Pick<Plan, 'tables'>): boolean {
  return tables.some(({ upkeep, views }) => upkeep || views?.length);
}

export function viewsOf({ tables }: Pick<Plan, 'tables'>): NonNullable<PlannedTable['views']> {
  return tables.flatMap(({ views }) => views ?? []);
}

/** In the model's words, whichever the database. */
export function typeWords({ type, required }: ColumnDefinition): string {
  const sizes = [
    'length' in type && type.length,
    ...(type.kind === 'decimal' ? [type.precision, type.scale] : []),
  ].filter((size) => typeof size === 'number');
  return type.kind + (sizes.length > 0 ? `(${sizes})` : '') + (required ? ' required' : '');
}

export function forgetShapes(plan: Pick<Plan, 'tables'>): Statement {
  const names = namesOf([...plan.tables, ...viewsOf(plan)]).map(text);
  return { kind: 'delete', table: recordTable(SHAPES), where: call('in', column(OWNER), ...names) };
}

/** For once the tables are written, and their earlier lines are forgotten. */
export function recordShapes(plan: Pick<Plan, 'tables'>): Statement[] {
  const ofTables = plan.tables.flatMap(({ name, columns, upkeep }) => [
    insertLines(
      columns.map((each) => [name, upkeep ? 'kept' : 'replaced', each.name, typeWords(each)]),
      upkeep ? oneIfFilled(targetTable(name)) : integer(0),
    ),
    ...(upkeep?.records ?? []).map((record) =>
      insertLines(
        [[name, 'record', record.name, isShared(record) ? 'shared' : 'own']],
        isShared(record) ? integer(0) : oneIfFilled(recordTable(record)),
      ),
    ),
  ]);
  const ofViews = viewsOf(plan).map(({ name }) =>
    insertLines([[name, 'view', '*', '*']], integer(0)),
  );
  return [...ofTables, ...ofViews];
}

function insertLines(lines: readonly (readonly string[])[], isFilled: Scalar): Statement {
  const query: Select = {
    kind: 'select',
    columns: [...passOn(WORDS), { name: 'has_rows', value: isFilled }],
    from: { rows: lines.map((line) => line.map(text)), columns: WORDS, as: '_lines' },
  };
  return { kind: 'insert', table: recordTable(SHAPES), query };
}
