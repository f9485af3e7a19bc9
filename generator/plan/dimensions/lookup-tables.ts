import { DATETIME, INTEGER } from '../../../spec/target/field-type.ts';
import { ID, KEY } from '../staged-rows.ts';
import type { Select, TableName } from '../tree/nodes.ts';
import {
  call,
  choose,
  column,
  columns,
  equal,
  isNotNull,
  isNull,
  literal,
  passOn,
} from '../tree/scalars.ts';
import { BEFORE, type Dimension } from './dimension.ts';
import { FROM, LATE, MOVED_TO, sameMember, TO } from './member-tables.ts';

/** Stages `versionsTable`, `idsTable` and `movesTable`, and gives the first. */
export function planLookupTables(
  dimension: Dimension,
  numbered: TableName,
  kept: TableName,
): TableName {
  const arrived: Select = {
    kind: 'select',
    columns: [
      ...passOn([KEY, ID, TO]),
      ...columns({
        [FROM]: choose([{ when: isNotNull(column(BEFORE)), result: column(FROM) }]),
        [LATE]: literal(null, INTEGER),
      }),
    ],
    from: { table: numbered },
  };
  const stillLate: Select = {
    kind: 'select',
    columns: [
      ...passOn([KEY, ID, TO], '_kept'),
      ...columns({ [FROM]: literal(null, DATETIME), [LATE]: column(LATE, '_kept') }),
    ],
    from: { table: kept, as: '_kept' },
    joins: [
      { kind: 'anti', input: { table: numbered, as: '_now' }, on: sameMember('_now', '_kept') },
    ],
    where: isNotNull(column(LATE, '_kept')),
  };
  const query = { kind: 'union', parts: [arrived, stillLate] } as const;
  const versions = dimension.store('versions', query, 'What references look up.');
  dimension.store('ids', {
    kind: 'select',
    columns: passOn([KEY, ID, LATE]),
    from: { table: versions },
    where: isNull(column(TO)),
  });
  dimension.store('moves', moves(versions, kept), 'Where kept rows that point here now belong.');
  return versions;
}

/** A member's versions have changed where one is new, or one that is not its first has another start. */
function moves(versions: TableName, kept: TableName): Select {
  const hasMoved = call('<>', column(FROM, '_kept'), column(FROM, '_now'));
  const changed: Select = {
    kind: 'select',
    distinct: true,
    columns: passOn([KEY], '_now'),
    from: { table: versions, as: '_now' },
    joins: [
      {
        kind: 'left',
        input: { table: kept, as: '_kept' },
        on: equal(column(ID, '_kept'), column(ID, '_now')),
      },
    ],
    where: call('or', isNull(column(ID, '_kept')), hasMoved),
  };
  return {
    kind: 'select',
    columns: [
      ...passOn([ID], '_kept'),
      ...columns({ [MOVED_TO]: column(ID, '_now') }),
      ...passOn([FROM, TO], '_now'),
    ],
    from: { query: changed, as: '_moved' },
    joins: [
      { kind: 'inner', input: { table: kept, as: '_kept' }, on: sameMember('_kept', '_moved') },
      { kind: 'inner', input: { table: versions, as: '_now' }, on: sameMember('_now', '_moved') },
    ],
  };
}
