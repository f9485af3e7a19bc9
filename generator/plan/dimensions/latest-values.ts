import { namesOf } from '../../../spec/names/named.ts';
import { BIGINT } from '../../../spec/target/field-type.ts';
import { ownGroupOf } from '../bridges/own-set.ts';
import { ID, idsTable, KEY } from '../staged-rows.ts';
import type { Join, Scalar, Select, TableName } from '../tree/nodes.ts';
import {
  all,
  call,
  choose,
  column,
  converted,
  equal,
  flagLiteral,
  integer,
  isNull,
  passOn,
} from '../tree/scalars.ts';
import { PLACE } from './dated-rows.ts';
import { AT, type Attribute, type Dimension, LATEST } from './dimension.ts';
import { sameMember } from './member-tables.ts';

/** `KEY` and the overwritten attributes, from the last row that any run has seen of each member. */
export function planLatestValues(
  dimension: Dimension,
  rows: TableName,
  current: TableName,
): TableName {
  const { overwritten, own } = dimension;
  const latest = column(LATEST, '_rows');
  const isLast = equal(column(PLACE, '_rows'), integer(1));
  const fromSource: Select = {
    kind: 'select',
    columns: passOn([KEY, ...namesOf(overwritten)], '_rows'),
    from: { table: rows, as: '_rows' },
    where: all(isLast, call('or', isNull(latest), call('>=', column(AT, '_rows'), latest))),
  };
  const isAbsent = isNull(column(KEY, '_rows'));
  const flagsDeleted = own.some(({ feed }) => feed.mapping.incremental?.deleted === 'flag');
  const sets: Join[] = [];
  const keptValue = ({ field, name, type }: Attribute): Scalar => {
    const kept = column(name, '_kept');
    const group = ownGroupOf(field, own);
    if (group) {
      // A member's set can change without its own row.
      const as = `${field.name} set`;
      sets.push({
        kind: 'left',
        input: { table: idsTable(group.name), as },
        on: sameMember(as, '_kept'),
      });
      return converted(call('coalesce', column(ID, as), kept), BIGINT, type);
    }
    if (field.role !== 'voided' || !flagsDeleted) return kept;
    return choose([{ when: isAbsent, result: flagLiteral(true, type) }], kept);
  };
  const fromKept: Select = {
    kind: 'select',
    columns: [
      ...passOn([KEY], '_kept'),
      ...overwritten.map((each) => ({ name: each.name, value: keptValue(each) })),
    ],
    from: { table: current, as: '_kept' },
    joins: [
      {
        kind: 'left',
        input: { table: rows, as: '_rows' },
        on: all(sameMember('_rows', '_kept'), isLast),
      },
      ...sets,
    ],
    where: call('or', isAbsent, call('<', column(AT, '_rows'), latest)),
  };
  const comment = 'History 1 and 3 come from the last row of each member, for all its versions.';
  return dimension.store(
    'latest values',
    { kind: 'union', parts: [fromSource, fromKept] },
    comment,
  );
}
