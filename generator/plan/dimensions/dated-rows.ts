import { namesOf } from '../../../spec/names/named.ts';
import { DATETIME, parseFieldType, TIME } from '../../../spec/target/field-type.ts';
import { KEY, MAPPING, ROW } from '../staged-rows.ts';
import type { Branch, Scalar, Select, TableName } from '../tree/nodes.ts';
import {
  call,
  choose,
  column,
  columns,
  conversion,
  converted,
  integer,
  isNull,
  literal,
  overGroup,
  passOn,
  rowNumber,
  today,
} from '../tree/scalars.ts';
import { differsIn } from '../upkeep/changes.ts';
import { AT, type Dimension, LATEST } from './dimension.ts';
import { sameMember, UNDATED } from './member-tables.ts';

/** 1 for a member's last row in the source. */
export const PLACE = '_place';

/**
 * The source's rows, each with the time that it has in its member's history, `PLACE` and `LATEST`. A
 * row without a date is the first of a new member, or of one that has dated rows beside it. By itself
 * it says how the member is now.
 */
export function planDatedRows(
  dimension: Dimension,
  rows: TableName,
  current: TableName,
): TableName {
  const { versioned, effective, given } = dimension;
  const [key, said, latest] = [column(KEY, '_rows'), column(AT, '_rows'), column(LATEST, '_kept')];
  const count = overGroup([key], 'count');
  const isAsSaid = call(
    'or',
    call('<>', said, UNDATED),
    isNull(latest),
    call('>', count, integer(1)),
  );
  const changes: Branch[] =
    effective && versioned.length > 0
      ? [
          {
            when: differsIn(namesOf(versioned), '_rows', '_kept'),
            result: runTime(latest, parseFieldType(effective.type).kind === 'date'),
          },
        ]
      : [];
  const query: Select = {
    kind: 'select',
    columns: [
      ...passOn([MAPPING, ROW, KEY, ...namesOf(given)], '_rows'),
      ...columns({
        [AT]: choose([{ when: isAsSaid, result: said }, ...changes], latest),
        [LATEST]: latest,
        [PLACE]: rowNumber([{ kind: 'descending', value: said }], [key]),
      }),
    ],
    from: { table: rows, as: '_rows' },
    joins: [
      { kind: 'left', input: { table: current, as: '_kept' }, on: sameMember('_kept', '_rows') },
    ],
  };
  return dimension.store('dated rows', query, 'A change without a date gets the time of the run.');
}

/** Never before `latest`. A second change within a second is a version still, and within a day none. */
function runTime(latest: Scalar, isByDay: boolean): Scalar {
  const now = isByDay ? conversion(today(), 'date', DATETIME) : call('now');
  const hasRoom = call('<', converted(latest, DATETIME, TIME), literal('23:59:59', TIME));
  return choose(
    [
      { when: call('>', now, latest), result: now },
      ...(isByDay ? [] : [{ when: hasRoom, result: call('add seconds', latest, integer(1)) }]),
    ],
    latest,
  );
}
