import { BIGINT, TEXT } from '../../../spec/target/field-type.ts';
import { keptRecord } from '../records.ts';
import { stageTable } from '../staged-rows.ts';
import type { Scalar, Select, Statement, TableName } from '../tree/nodes.ts';
import { countOf, selected } from '../tree/queries.ts';
import {
  all,
  call,
  choose,
  column,
  columns,
  equal,
  integer,
  isNotNull,
  isNull,
  literal,
  text,
} from '../tree/scalars.ts';
import { definitions, targetTable } from '../tree/tables.ts';
import { askTarget } from '../upkeep/changes.ts';
import { isOfTable, recordTable } from '../upkeep/kept-records.ts';
import { fingerprintOf, ownerOf } from './fingerprint.ts';
import { type IncrementalMapping, linkOf, stampKindOf, WATERMARKS } from './memory.ts';
import { whyStampsFail } from './trusting-stamps.ts';

/** The columns of the single row that says what holds of a mapping's earlier runs. */
export const STANDING = {
  /** Null unless the table has rows that the mapping remembers. */
  owner: '_known_owner',
  /** Why every row is compared, whatever its stamp. */
  doubt: '_doubt',
  highest: '_highest',
  readsFrom: '_reads_from',
  rowsBelow: '_rows_below',
  mappingRows: '_mapping_rows',
  tableRows: '_table_rows',
} as const;

export function standingTable({ mapping }: IncrementalMapping): TableName {
  return stageTable(mapping.id, 'standing');
}

export function standingValue(resolved: IncrementalMapping, name: string): Scalar {
  return selected(column(name), { table: standingTable(resolved) });
}

/** A load that has replaced the table since then has also replaced its lines in the ledger. */
export function wasKept(table: string): Scalar {
  const where = all(isOfTable(table), equal(column('outcome'), text('kept')));
  return call('>', countOf(keptRecord('ledger'), where), integer(0));
}

/** It needs no source, so a run can ask before it reads one. */
export function planStanding(resolved: IncrementalMapping, isFull: boolean): Statement[] {
  const { mapping, target } = resolved;
  const size = { table: stageTable(mapping.id, 'size'), columns: definitions({ _size: BIGINT }) };
  const count: Select = {
    kind: 'select',
    columns: columns({ _size: call('count') }),
    from: { table: targetTable(target.name) },
  };
  const own: Select = {
    kind: 'select',
    keepsAll: true,
    columns: [],
    from: { table: recordTable(WATERMARKS) },
    where: all(isOfTable(target.name), wasKept(target.name)),
  };

  const doubt = doubtOf(resolved, isFull);
  const unlessDoubted = (name: string): Scalar =>
    choose([{ when: isNull(doubt), result: column(`${name}_${stampKindOf(resolved)}`) }]);
  const query: Select = {
    kind: 'select',
    columns: columns({
      [STANDING.owner]: column('owner'),
      [STANDING.doubt]: doubt,
      [STANDING.highest]: unlessDoubted('highest'),
      [STANDING.readsFrom]: unlessDoubted('reads_from'),
      [STANDING.rowsBelow]: column('rows_below'),
      [STANDING.mappingRows]: call('coalesce', column('mapping_rows'), integer(0)),
      [STANDING.tableRows]: column('_size'),
    }),
    from: { table: size.table, as: '_sized' },
    joins: [
      {
        kind: 'left',
        input: { query: own, as: '_own' },
        on: equal(column('owner'), text(ownerOf(resolved))),
      },
    ],
  };
  const comment = `What holds of the earlier runs of ${mapping.id}.`;
  return [
    askTarget(size, count, []),
    { kind: 'store', table: standingTable(resolved), query, comment },
    storeSkipped(resolved, 0),
  ];
}

function doubtOf(resolved: IncrementalMapping, isFull: boolean): Scalar {
  const lasting = isFull ? 'a full run was asked for' : whyStampsFail(resolved);
  const isResized = call('<>', column('table_rows'), column('_size'));
  return choose(
    [
      {
        when: all(
          isNotNull(column('owner')),
          call('<>', column('fingerprint'), text(fingerprintOf(resolved))),
        ),
        result: text('the mapping, its table or a parameter has changed'),
      },
      ...(linkOf(resolved).length > 0
        ? [{ when: isResized, result: text('rows were added or removed outside Warren') }]
        : []),
    ],
    literal(lasting ?? null, TEXT),
  );
}

function skippedTable({ mapping }: IncrementalMapping): TableName {
  return stageTable(mapping.id, 'skipped');
}

/** Apart from the ledger, whose readers wait until every earlier table is built. */
export function storeSkipped(resolved: IncrementalMapping, rows: number): Statement {
  const query: Select = { kind: 'select', columns: columns({ _rows: integer(rows) }) };
  return { kind: 'store', table: skippedTable(resolved), query };
}

/** How many rows this run has left in the source. */
export function rowsSkipped(resolved: IncrementalMapping): Scalar {
  return selected(column('_rows'), { table: skippedTable(resolved) });
}
