import { DATETIME } from '../../../spec/target/field-type.ts';
import { KEY, stageTable } from '../staged-rows.ts';
import type { Scalar, TableName } from '../tree/nodes.ts';
import { all, call, choose, column, equal, literal } from '../tree/scalars.ts';
import { BEGINNING, FOREVER } from './special-rows.ts';

// What a dimension stages for the tables that reference it. All times are datetimes.

/** When a version starts and ends. A member's first has no start, and its current one no end. */
export const FROM = '_from';
export const TO = '_to';
/** 1 for a member that is known only from references to it, and otherwise null. */
export const LATE = '_late';
export const MOVED_TO = '_moved_to';

/** `KEY`, `ID`, `FROM`, `TO` and `LATE` of every version, but for this run's late members. */
export function versionsTable(dimension: string): TableName {
  return stageTable(dimension, 'versions');
}

/**
 * For the members whose versions this run changes: what pointed to `ID` at a time between `FROM` and
 * `TO` belongs to `MOVED_TO`, which may be the same.
 */
export function movesTable(dimension: string): TableName {
  return stageTable(dimension, 'moves');
}

export const UNDATED = literal(`${BEGINNING} 00:00:00`, DATETIME);
const EARLIEST = literal('0001-01-01 00:00:00', DATETIME);
const LAST_DAY = literal(`${FOREVER} 00:00:00`, DATETIME);
const LAST_SECOND = literal(`${FOREVER} 23:59:59`, DATETIME);

/**
 * Whether the row `of` with `FROM` and `TO` holds at a time. An empty time is the present. It has no
 * `or`, which would keep a database from hashing the join.
 */
export function isValidAt(time: Scalar, of: string): Scalar {
  const within = choose([{ when: call('<', time, LAST_DAY), result: time }], LAST_DAY);
  return all(
    call('<=', call('coalesce', column(FROM, of), EARLIEST), within),
    call('<', within, call('coalesce', column(TO, of), LAST_SECOND)),
  );
}

export function sameMember(a: string, b: string): Scalar {
  return equal(column(KEY, a), column(KEY, b));
}
