import type { LoadPlan } from '../plan-load.ts';
import { keptRecord } from '../records.ts';
import type { Select } from '../tree/nodes.ts';
import { oneIfFilled, unionOf } from '../tree/queries.ts';
import { all, call, column, columns, equal, integer, text } from '../tree/scalars.ts';
import { targetTable } from '../tree/tables.ts';

/** A `problem` for each target table whose rows the ledger does not show to be this spec's. */
export function tablesOfOthers({ tables, mappings, stem }: LoadPlan): Select | undefined {
  if (tables.length === 0) return undefined;
  const targets = tables.map(
    ({ name }): Select => ({
      kind: 'select',
      columns: columns({ held_table: text(name), held_rows: oneIfFilled(targetTable(name)) }),
    }),
  );

  const table = column('target_table');
  // A line of no rows does not make a table the stem table's: `warren run` may have left it alone.
  const isFilled = call('>', column('row_count'), integer(0));
  const isMapped = call('not', call('in', table, ...stem.tables.map(text)));
  const own: Select = {
    kind: 'select',
    columns: columns({ own_table: table }),
    from: { table: keptRecord('ledger') },
    where: all(
      equal(column('outcome'), text('loaded')),
      call('in', column('mapping'), ...mappings.map(text)),
      ...(stem.tables.length > 0 ? [call('or', isFilled, isMapped)] : []),
    ),
  };
  const held = column('held_table');
  const remedy = text(' has rows that this spec did not load. Rename or empty it and run again.');
  return {
    kind: 'select',
    columns: columns({ problem: call('||', held, remedy) }),
    from: { query: unionOf(targets), as: '_held' },
    joins: [
      { kind: 'anti', input: { query: own, as: '_own' }, on: equal(column('own_table'), held) },
    ],
    where: call('>', column('held_rows'), integer(0)),
  };
}
