import { namesOf } from '../../../spec/names/named.ts';
import type { Rows } from '../../../spec/relations/resolve/pipeline.ts';
import { ROW } from '../staged-rows.ts';
import type { Query, Select, Statement, TableName } from '../tree/nodes.ts';
import { call, column, passOn, rowNumber } from '../tree/scalars.ts';
import { Accounts } from './accounts.ts';
import type { NewTable } from './flow.ts';
import { byContent, columnsFor, type StagedInput } from './staged-input.ts';

/** What a query does to its rows is not known, so the ledger starts from the rows that it gives. */
export function planSql(
  { relation, table: declared, parts, inputs }: Rows & { kind: 'sql' },
  inputOf: (rows: Rows) => StagedInput,
  newTable: NewTable,
): { input: StagedInput; statements: Statement[] } {
  const { name, logic, comment } = relation;
  const views = inputs.map((input) => ({
    name: input.name,
    table: newTable(name, `reads ${input.rows.table.name}`),
    query: asRead(inputOf(input.rows), input.fields),
  }));
  const query: Query = {
    kind: 'raw',
    parts: parts.map((part) => {
      if (typeof part === 'string' || 'name' in part) return part;
      return views.find((view) => view.name === part.input)?.table ?? '';
    }),
  };

  const [given, table] = [newTable(name, 'query'), newTable(name, 'result')];
  const fields = { columns: columnsFor(namesOf(declared.fields)), types: new Map() };
  const from = inputs.map(({ rows }) => rows.table.name).join(', ') || 'SQL';
  const accounts = new Accounts({ name, from });
  accounts.count('read', given);
  accounts.count('loaded', table);
  const notes = [name, logic, comment].filter(Boolean).join('\n');
  return {
    input: { table, row: column(ROW), ...fields },
    statements: [
      ...views.map(({ table, query }): Statement => ({ kind: 'view', table, query })),
      { kind: 'store', table: given, query, comment: notes },
      { kind: 'store', table, query: numberedText(given, fields) },
      ...accounts.statements(),
    ],
  };
}

/** What the user's query finds. In lower case, a name matches with or without quotes. */
function asRead({ table, columns, types }: StagedInput, fields: readonly string[]): Select {
  const values = fields.map((field) => {
    const held = column(columns.get(field) ?? field);
    const isText = (types.get(field) ?? 'text') === 'text';
    return { name: field.toLowerCase(), value: isText ? call('unless blank', held) : held };
  });
  return { kind: 'select', columns: values, from: { table } };
}

/** The query's rows as a source has them: as text, and each with its number. */
function numberedText(given: TableName, fields: Pick<StagedInput, 'columns' | 'types'>): Select {
  const asText: Select = {
    kind: 'select',
    columns: [...fields.columns].map(([field, held]) => ({
      name: held,
      value: call('as text', column(field.toLowerCase())),
    })),
    from: { table: given },
  };
  const row = { name: ROW, value: rowNumber(byContent(fields)) };
  return {
    kind: 'select',
    columns: [row, ...passOn([...fields.columns.values()])],
    from: { query: asText, as: '_text' },
  };
}
