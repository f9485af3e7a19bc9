import { namesOf } from '../../../spec/names/named.ts';
import { ID, KEY } from '../staged-rows.ts';
import type { Select, TableName } from '../tree/nodes.ts';
import { all, call, column, columns, isNull, passOn } from '../tree/scalars.ts';
import { differsIn } from '../upkeep/changes.ts';
import { BEFORE, type Dimension, KEPT_ID } from './dimension.ts';
import { FROM, LATE, sameMember, TO } from './member-tables.ts';
import { sameTime } from './source-members.ts';

/**
 * The `KEY` of each member of which the source says something new. Undefined where the history of
 * any member can change, since an outrigger's new version divides it.
 */
export function planChangedMembers(
  dimension: Dimension,
  rows: TableName,
  known: TableName,
): TableName | undefined {
  if (dimension.versioned.some(({ follows }) => follows)) return undefined;
  const values = namesOf(dimension.versioned);
  const isNew = isNull(column(KEY, '_known'));
  const query: Select = {
    kind: 'select',
    distinct: true,
    columns: passOn([KEY], '_rows'),
    from: { table: rows, as: '_rows' },
    joins: [
      { kind: 'left', input: { table: known, as: '_known' }, on: sameTime('_rows', '_known') },
    ],
    where: values.length > 0 ? call('or', isNew, differsIn(values, '_rows', '_known')) : isNew,
  };
  return dimension.store(
    'changed members',
    query,
    'Only these have their history worked out again.',
  );
}

/** The kept versions of all other members, in the columns of `History.versions`. */
export function unchangedVersions(
  { versioned }: Dimension,
  kept: TableName,
  changed: TableName,
): Select {
  const [id, from, to] = [column(ID, '_kept'), column(FROM, '_kept'), column(TO, '_kept')];
  return {
    kind: 'select',
    columns: [
      ...passOn([KEY, BEFORE, ...namesOf(versioned)], '_kept'),
      ...columns({ [ID]: id, [KEPT_ID]: id, [FROM]: from, [TO]: to }),
    ],
    from: { table: kept, as: '_kept' },
    joins: [
      {
        kind: 'anti',
        input: { table: changed, as: '_changed' },
        on: sameMember('_changed', '_kept'),
      },
    ],
    where: all(isNull(column(LATE, '_kept')), call('or', isNull(to), call('<', from, to))),
  };
}
