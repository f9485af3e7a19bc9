import type { Rows } from '../../../spec/relations/resolve/pipeline.ts';
import { ROW } from '../staged-rows.ts';
import type { Query, Select, Statement } from '../tree/nodes.ts';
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
  // In lower case, a name matches with or without quotes.
  const tables = inputs.map(({ name, rows, fields }) => {
    const { table, columns, types } = inputOf(rows);
    const values = fields.map((field) => {
      const held = column(columns.get(field) ?? field);
      const isText = (types.get(field) ?? 'text') === 'text';
      return { name: field.toLowerCase(), value: isText ? call('unless blank', held) : held };
    });
    const query: Select = { kind: 'select', columns: values, from: { table } };
    return {
      name,
      view: {
        kind: 'view',
        table: newTable(relation.name, `reads ${rows.table.name}`),
        query,
      } as const,
    };
  });
  const raw: Query = {
    kind: 'raw',
    parts: parts.map((part) => {
      if (typeof part === 'string' || 'name' in part) return part;
      return tables.find((each) => each.name === part.input)?.view.table ?? '';
    }),
  };

  const columns = columnsFor(declared.fields.map((field) => field.name));
  const given = newTable(name, 'query');
  const asText: Select = {
    kind: 'select',
    columns: [...columns].map(([field, held]) => ({
      name: held,
      value: call('as text', column(field.toLowerCase())),
    })),
    from: { table: given },
  };
  const types = new Map();
  const numbered: Select = {
    kind: 'select',
    columns: [
      { name: ROW, value: rowNumber(byContent({ columns, types })) },
      ...passOn([...columns.values()]),
    ],
    from: { query: asText, as: '_text' },
  };
  const table = newTable(name, 'result');
  const accounts = new Accounts({
    name,
    from: inputs.map(({ rows }) => rows.table.name).join(', ') || 'SQL',
  });
  accounts.count('read', given);
  accounts.count('loaded', table);
  return {
    input: { table, row: column(ROW), columns, types },
    statements: [
      ...tables.map(({ view }) => view),
      {
        kind: 'store',
        table: given,
        query: raw,
        comment: [name, logic, comment].filter(Boolean).join('\n'),
      },
      { kind: 'store', table, query: numbered },
      ...accounts.statements(),
    ],
  };
}
