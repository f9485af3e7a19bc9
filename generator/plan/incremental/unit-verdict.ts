import { UNIT } from '../staged-rows.ts';
import type { Branch, Scalar } from '../tree/nodes.ts';
import {
  all,
  call,
  choose,
  column,
  dayOf,
  equal,
  integer,
  isNull,
  NULL,
  text,
  today,
} from '../tree/scalars.ts';
import { type IncrementalMapping, ORIGIN, stampKindOf } from './memory.ts';
import { STAMP } from './stamped-rows.ts';
import { rowsSkipped, STANDING } from './standing.ts';
import { isFlaggingMembers } from './trusting-stamps.ts';

const SAME_STAMP = 'the stamp has not changed';
const OLDER = 'the table already has a later version';
const ABSENT = 'the row is not in the source';

const own = (name: string): Scalar => column(name, '_units');
const kept = (name: string): Scalar => column(name, '_kept');

/** Why a unit's rows are not worked out, or null. It reads the unit as `_units`, and `memoryJoins`. */
export function verdictOf(resolved: IncrementalMapping, isFull: boolean): Scalar {
  const { by, stamps, isComposite, readsTarget, isEarly } = resolved.incremental;
  const absent: Branch = { when: equal(own('_new_rows'), integer(0)), result: text(ABSENT) };
  if (stamps.length === 0) return choose([absent]);

  const stamp = own('_new_stamp');
  // A day allows for any time zone. A stamp beyond it is a mistake, which any other corrects.
  const isReal =
    stampKindOf(resolved) === 'time'
      ? [call('<=', call('days_between', today(), dayOf(kept(STAMP))), integer(1))]
      : [];
  // The stamp of several rows falls when the latest of them leaves.
  const mayFall =
    isFull ||
    isFlaggingMembers(resolved) ||
    readsTarget ||
    !isEarly ||
    (isComposite && by === 'audit');
  const older: Branch = {
    when: all(call('<', stamp, kept(STAMP)), ...isReal),
    result: text(OLDER),
  };
  // Where a source holds a row's history, a version without a stamp is read, and its successor is not.
  const isHidden = all(
    isNull(stamp),
    call('>', kept(ORIGIN.size), own('_new_rows')),
    call('<', kept(STAMP), column(STANDING.readsFrom, '_standing')),
    call('>', rowsSkipped(resolved), integer(0)),
  );
  const isSame = all(
    equal(stamp, kept(STAMP)),
    call('<', stamp, column(STANDING.readsFrom, '_standing')),
    equal(own('_new_stamps'), own('_new_rows')),
    ...(isComposite ? [equal(own('_new_rows'), kept(ORIGIN.size))] : []),
    isNull(column(UNIT, '_waiting')),
  );
  return choose(
    [
      absent,
      ...(mayFall ? [] : [older, { ...older, when: isHidden }]),
      { when: isSame, result: text(SAME_STAMP) },
    ],
    NULL,
  );
}
