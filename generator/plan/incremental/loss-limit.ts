import { rowsCounted } from '../ledger/ledger-lines.ts';
import { stagedRecord } from '../records.ts';
import type { Scalar, Select } from '../tree/nodes.ts';
import {
  all,
  call,
  choose,
  column,
  columns,
  equal,
  integer,
  passOn,
  text,
} from '../tree/scalars.ts';
import { CAUSES } from './earlier-rows.ts';

/** In a table of a few rows, this many can be most of them by chance. */
export const FEW = 2;

/** The ledger's reasons for a mapping into a bridge, which count kept rows that point to its groups. */
export const LOST_SETS = {
  some: 'kept rows lose their group, since the source no longer has their owner',
  most: 'kept rows lose their group, since the source no longer has many owners',
};

/** A `problem` for each mapping whose source has lost most of its rows, as one that was cut short has. */
export function overLossLimit(remedy: string): Select {
  const because = (...reasons: string[]): Scalar =>
    rowsCounted(call('in', column('reason'), ...reasons.map(text)));
  const lost = because(CAUSES.deleted, CAUSES.former, CAUSES.flagged);
  const left = call(
    'minus',
    rowsCounted(equal(column('outcome'), text('kept'))),
    because(CAUSES.flagged),
  );
  const mapping = column('mapping');
  const losesRows = all(
    call('>', lost, left),
    call('or', call('>', lost, integer(FEW)), equal(left, integer(0))),
  );
  const losesSets = call('>', because(LOST_SETS.most), integer(0));
  const rows =
    ' would lose most of the rows that earlier runs loaded, since its source does not have them.';
  const sets =
    ' has no rows for many of the owners whose sets earlier runs loaded, so their facts would lose' +
    ' their groups. A bridge needs all sets in each run, also those that have not changed.';
  const cause = choose(
    [{ when: losesSets, result: text(`${sets} ${remedy}`) }],
    text(`${rows} ${remedy}`),
  );
  return {
    kind: 'select',
    columns: columns({ problem: call('||', mapping, cause) }),
    from: { table: stagedRecord('ledger') },
    groupBy: [mapping],
    having: call('or', losesSets, losesRows),
  };
}

/** Each `mapping` into a bridge whose absent owners leave some kept rows without a group. */
export function lostSets(): Select {
  return {
    kind: 'select',
    columns: passOn(['mapping', 'row_count']),
    from: { table: stagedRecord('ledger') },
    where: equal(column('reason'), text(LOST_SETS.some)),
  };
}
