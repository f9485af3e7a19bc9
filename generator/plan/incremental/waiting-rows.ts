import { BIGINT, TEXT } from '../../../spec/target/field-type.ts';
import type { StagedInput } from '../relations/staged-input.ts';
import { ROW, stageTable, UNIT } from '../staged-rows.ts';
import type { Scalar, Select, SentTable, Statement, TableName } from '../tree/nodes.ts';
import { selected } from '../tree/queries.ts';
import {
  all,
  call,
  choose,
  column,
  columns,
  equal,
  integer,
  literal,
  rowNumber,
  text,
} from '../tree/scalars.ts';
import { isOfTable, recordTable } from '../upkeep/kept-records.ts';
import { ownerOf } from './fingerprint.ts';
import { type IncrementalMapping, WAITING } from './memory.ts';
import { STANDING, standingValue } from './standing.ts';

// A unit waits while one of its rows is rejected, or lacks what it references.

/** The next export may not have them, and a watermark may hide them. */
export function keepsWaitingRows({ incremental }: IncrementalMapping): boolean {
  const { isEarly, input, deleted } = incremental;
  return isEarly && input.from.kind === 'source' && deleted === 'keep';
}

/** Of the record's rows. */
export function isOwnWaiting(resolved: IncrementalMapping): Scalar {
  return all(
    isOfTable(resolved.target.name),
    equal(column('owner'), standingValue(resolved, STANDING.owner)),
  );
}

/** With the columns of the source, and numbered on from its last row. */
export function waitingRows(resolved: IncrementalMapping, source: StagedInput): Select {
  const last = selected(call('coalesce', call('max', source.row), integer(0)), {
    table: source.table,
  });
  const values = [...source.columns].map(([field, name]) => {
    const when = equal(column('field'), text(field.toLowerCase()));
    return { name, value: call('max', choose([{ when, result: column('content') }])) };
  });
  const row = column('source_row');
  return {
    kind: 'select',
    columns: [{ name: ROW, value: call('plus', last, rowNumber([row])) }, ...values],
    from: { table: recordTable(WAITING) },
    where: isOwnWaiting(resolved),
    groupBy: [row],
  };
}

/** What the record is to hold of the mapping. `rows` has `ROW`, `UNIT` and the source's columns. */
export function planWaiting(
  resolved: IncrementalMapping,
  units: TableName,
  rows: { readonly query: Select; readonly fields: ReadonlyMap<string, string> },
): { statement: Statement; sent: SentTable } {
  const whose = columns({
    target_table: text(resolved.target.name),
    owner: text(ownerOf(resolved)),
    unit: column(UNIT, '_waits'),
  });
  const fields = [...rows.fields].map(([field, held]) => ({
    name: text(field.toLowerCase()),
    held,
  }));
  const field = column('_field', '_fields');
  const content = choose(
    fields.map(({ name, held }) => ({ when: equal(field, name), result: column(held, '_rows') })),
  );
  const nothing = literal(null, TEXT);
  const from = { table: units, as: '_waits' };
  const names = { rows: fields.map(({ name }) => [name]), columns: ['_field'], as: '_fields' };
  const query: Select = keepsWaitingRows(resolved)
    ? {
        kind: 'select',
        columns: [...whose, ...columns({ source_row: column(ROW, '_rows'), field, content })],
        from,
        joins: [
          {
            kind: 'inner',
            input: { query: rows.query, as: '_rows' },
            on: equal(column(UNIT, '_rows'), column(UNIT, '_waits')),
          },
          { kind: 'cross', input: names },
        ],
      }
    : {
        kind: 'select',
        columns: [
          ...whose,
          ...columns({ source_row: literal(null, BIGINT), field: nothing, content: nothing }),
        ],
        from,
      };
  const table = stageTable(resolved.mapping.id, 'waiting');
  const comment = 'What the next run tries again.';
  return {
    statement: { kind: 'store', table, query, comment },
    sent: { table, columns: WAITING.columns },
  };
}
