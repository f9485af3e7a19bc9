import { type ValueType, widestFieldType } from '../../../spec/expression/value-type.ts';
import { parameterFacts } from '../../../spec/relations/parameters.ts';
import { eventDatesOf } from '../../../spec/relations/resolve/built-in-rows.ts';
import type { Rows } from '../../../spec/relations/resolve/pipeline.ts';
import { DOUBLE, parseFieldType } from '../../../spec/target/field-type.ts';
import { idFieldOf } from '../../../spec/target/id-field.ts';
import type { TargetModel, TargetTable } from '../../../spec/target/target-model.ts';
import { ROW } from '../staged-rows.ts';
import type { Column, Query, Scalar, Select, Statement } from '../tree/nodes.ts';
import { unionOf, unordered } from '../tree/queries.ts';
import { column, conversion, integer, literal, NEVER, rowNumber } from '../tree/scalars.ts';
import type { NewTable } from './flow.ts';
import { byContent, columnsFor, type StagedInput } from './staged-input.ts';

/** What there is to read beside the source. */
export interface BuiltInTables {
  readonly model: TargetModel;
  /** Whether incremental mappings ignore their stamps. */
  readonly isFull?: boolean;
  /** The rows of a target table, once it is planned. */
  readonly loaded: (table: TargetTable) => Select | undefined;
  /** Whether the vocabulary lacks the table, which is then read as empty. */
  readonly lacks: (table: string) => boolean;
}

type BuiltIn = Rows & { kind: 'target' | 'vocabulary' | 'events' | 'one-row' | 'parameters' };

/** The fields that are read, through a view where they are not in a table as they are. */
export function planBuiltIn(
  rows: BuiltIn,
  wanted: ReadonlySet<string>,
  around: BuiltInTables,
  newTable: NewTable,
): { input: StagedInput; statements: Statement[] } {
  const { name, fields } = rows.table;
  const id = 'stored' in rows ? idFieldOf(rows.stored, around.model)?.name : undefined;
  const named = fields.filter((field) => wanted.has(field.name) || field.name === id);
  const read = named.length > 0 ? named : fields.slice(0, 1);
  const types = new Map(read.map((field) => [field.name, field.storedAs ?? 'text']));
  const columns = columnsFor(types.keys());
  // The single row has no field, but a selection needs a column.
  const values = (valueFor: (field: string, type: ValueType) => Scalar): Column[] =>
    read.length === 0
      ? [{ name: ROW, value: integer(1) }]
      : [...types].map(([field, type]) => ({
          name: columns.get(field) ?? field,
          value: valueFor(field, type),
        }));

  const unique = id !== undefined && types.get(id) === 'integer' ? id : undefined;
  const numbered =
    unique === undefined
      ? rowNumber(byContent({ columns, types }))
      : column(columns.get(unique) ?? unique);
  const input = { columns, types, unique, row: rows.kind === 'one-row' ? column(ROW) : numbered };
  // Some databases would store a view, and so copy millions of rows.
  if (rows.kind === 'vocabulary' && !around.lacks(rows.stored.name)) {
    const table = { area: 'vocabulary', name: rows.stored.name } as const;
    return { input: { ...input, table }, statements: [] };
  }
  const table = newTable(name, 'fields');
  const query = queryOf(rows, values, around);
  return { input: { ...input, table }, statements: [{ kind: 'view', table, query }] };
}

function queryOf(
  rows: BuiltIn,
  values: (valueFor: (field: string, type: ValueType) => Scalar) => Column[],
  { model, loaded }: BuiltInTables,
): Query {
  const nothing = (_field: string, type: ValueType): Scalar => literal(null, widestFieldType(type));
  const oneRow = { rows: [[integer(1)]], columns: ['_one'], as: '_one_row' };
  const empty: Select = { kind: 'select', columns: values(nothing), from: oneRow, where: NEVER };
  const ofTarget = (
    table: TargetTable,
    fieldOf = (name: string): string | undefined => name,
  ): Select[] => {
    const query = loaded(table);
    if (!query) return [];
    const columns = values((name, type) => {
      const field = table.fields.find((each) => each.name === fieldOf(name));
      return field ? storedValue(field.name, field.type) : nothing(name, type);
    });
    const from = { query: unordered(query), as: '_loaded' };
    return [{ kind: 'select', columns, from }];
  };

  switch (rows.kind) {
    case 'target':
      return ofTarget(rows.stored)[0] ?? empty;
    case 'vocabulary':
      return empty;
    case 'events': {
      const events = model.tables.flatMap((table) => {
        const dates = eventDatesOf(table);
        const fields = new Map([
          ['start_date', dates?.start],
          ['end_date', dates?.end],
          ['person_id', 'person_id'],
        ]);
        return dates ? ofTarget(table, (name) => fields.get(name)) : [];
      });
      return unionOf(events.length > 0 ? events : [empty]);
    }
    case 'parameters': {
      const given = new Map(
        rows.parameters.map(parameterFacts).map(({ name, value }) => [name, value]),
      );
      return {
        kind: 'select',
        columns: values((name, type) => literal(given.get(name) ?? null, widestFieldType(type))),
      };
    }
    case 'one-row':
      return { kind: 'select', columns: values(nothing) };
  }
}

/** Expressions calculate with one kind of number. */
function storedValue(field: string, declared: string): Scalar {
  const value = column(field);
  const isDecimal = parseFieldType(declared).kind === 'decimal';
  return isDecimal ? conversion(value, 'number', DOUBLE) : value;
}
