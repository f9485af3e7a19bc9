import { namesOf } from '../../../spec/names/named.ts';
import type { PlannedTable } from '../plan.ts';
import { stageTable } from '../staged-rows.ts';
import type { ColumnDefinition, Join, Select, SentTable, Statement } from '../tree/nodes.ts';
import { unordered } from '../tree/queries.ts';
import { passOn } from '../tree/scalars.ts';
import { targetTable } from '../tree/tables.ts';
import { deleteSent, differsIn, insertSent, sameKey, updateFromSent } from './changes.ts';

/**
 * Makes it a kept table that ends up with just its `rows`, and of which only the difference is
 * written. No two rows may agree in `keyColumns`.
 */
export function planWholeUpkeep<Table extends PlannedTable>(
  table: Table,
  keyColumns: readonly string[],
): Table {
  const { name, columns } = table;
  const keys = columns.filter((column) => keyColumns.includes(column.name));
  const values = namesOf(columns).filter((each) => !keyColumns.includes(each));
  const own = { table: targetTable(name), columns };
  const inputs = {
    _now: { query: unordered(table.rows), as: '_now' },
    _before: { table: own.table, as: '_before' },
  };
  const build: Statement[] = [];
  const stage = (role: string, held: readonly ColumnDefinition[], query: Select): SentTable => {
    const staged = stageTable(name, `${role} rows`);
    build.push({ kind: 'view', table: staged, query, comment: `The ${role} rows of ${name}.` });
    return { table: staged, columns: held };
  };
  const compared = (of: keyof typeof inputs, kind: Exclude<Join['kind'], 'cross'>): Select => ({
    kind: 'select',
    columns: passOn(namesOf(of === '_now' ? columns : keys), of),
    from: inputs[of],
    joins: [
      {
        kind,
        input: inputs[of === '_now' ? '_before' : '_now'],
        on: sameKey(keys, '_now', '_before'),
      },
    ],
  });

  const gone = stage('departed', keys, compared('_before', 'anti'));
  const added = stage('added', columns, compared('_now', 'anti'));
  const changed =
    values.length > 0
      ? [
          stage('altered', columns, {
            ...compared('_now', 'inner'),
            where: differsIn(values, '_now', '_before'),
          }),
        ]
      : [];
  const apply = [
    deleteSent(own.table, gone.table, keys),
    ...changed.map((sent) => updateFromSent(own, sent, keys)),
    insertSent(own.table, added),
  ];
  return {
    ...table,
    build: [...table.build, ...build],
    upkeep: { ...table.upkeep, sent: [gone, ...changed, added], apply },
  };
}
