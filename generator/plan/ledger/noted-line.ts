import type { ResolvedMapping } from '../../../spec/mapping/resolve/resolved-mapping.ts';
import type { Feed } from '../mappings/plan-mapping.ts';
import { MAPPING, ROW } from '../staged-rows.ts';
import type { Join, Scalar, Select, TableName } from '../tree/nodes.ts';
import { all, call, column, equal, integer, NOT_EMPTY } from '../tree/scalars.ts';
import { ledgerLine, originOf } from './ledger-lines.ts';

/** Something to know of some loaded rows, which only a join with a later table can show. */
export interface Note {
  readonly reason: string;
  readonly join: Join;
  readonly when: readonly Scalar[];
}

/** The ledger's line for those of a mapping's `rows` that the note is about, if there are any. */
export function notedLine(
  feed: ResolvedMapping & Pick<Feed, 'number'>,
  rows: { readonly table: TableName; readonly as: string },
  { reason, join, when }: Note,
): Select {
  const firstRow = call('min', column(ROW, rows.as));
  return {
    kind: 'select',
    columns: ledgerLine(originOf(feed), { outcome: 'noted', reason, firstRow }),
    from: rows,
    joins: [join],
    where: all(equal(column(MAPPING, rows.as), integer(feed.number)), ...when),
    having: NOT_EMPTY,
  };
}
