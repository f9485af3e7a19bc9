import { namesOf } from '../../../spec/names/named.ts';
import { TEXT } from '../../../spec/target/field-type.ts';
import { stageTable, UNIT } from '../staged-rows.ts';
import type { Join, Scalar, Select, Statement, TableName } from '../tree/nodes.ts';
import {
  call,
  choose,
  column,
  columns,
  equal,
  integer,
  isNotNull,
  isNull,
  passOn,
  text,
} from '../tree/scalars.ts';
import { askTarget } from '../upkeep/changes.ts';
import { recordTable } from '../upkeep/kept-records.ts';
import { ownerOf } from './fingerprint.ts';
import { type IncrementalMapping, ORIGIN, originsRecord, stampKindOf, WAITING } from './memory.ts';
import { STAMP, stampedTable, WAITED } from './stamped-rows.ts';
import { STANDING, standingTable, standingValue } from './standing.ts';
import { verdictOf } from './unit-verdict.ts';
import { isOwnWaiting } from './waiting-rows.ts';

/** Null where the source's rows of the unit are worked out. Otherwise, why they are not. */
export const VERDICT = '_verdict';
/** 1 for a unit whose rows in the table are replaced. */
export const IS_REDONE = '_is_redone';

const own = (name: string): Scalar => column(name, '_units');
const kept = (name: string): Scalar => column(name, '_kept');

/** A row for each unit, with its `VERDICT`, and the `STAMP` and size that it is remembered with. */
export function unitsTable({ mapping }: IncrementalMapping): TableName {
  return stageTable(mapping.id, 'units');
}

/** The origins of the units that were read. Where the source is whole, all of the mapping's. */
export function knownTable({ mapping }: IncrementalMapping): TableName {
  return stageTable(mapping.id, 'known');
}

function readTable({ mapping }: IncrementalMapping): TableName {
  return stageTable(mapping.id, 'units read');
}

/** For `SourceWatermark.returned`. */
export function unitsReturned(resolved: IncrementalMapping): Select {
  const having = (test: '<' | '>='): Scalar => {
    const when = call(test, kept(STAMP), column(STANDING.readsFrom, '_standing'));
    return call('count', choose([{ when, result: integer(1) }]));
  };
  return {
    kind: 'select',
    columns: columns({ below: having('<'), past: having('>=') }),
    from: { table: readTable(resolved), as: '_units' },
    joins: memoryJoins(resolved),
    where: isNotNull(own('_new_stamp')),
  };
}

export function planUnits(resolved: IncrementalMapping, isFull: boolean): Statement[] {
  const read = readTable(resolved);
  const judged: Select = {
    kind: 'select',
    columns: [
      ...passOn([UNIT, '_new_rows', '_new_stamp', '_old_rows', '_old_stamp'], '_units'),
      { name: VERDICT, value: verdictOf(resolved, isFull) },
    ],
    from: { table: read, as: '_units' },
    joins: resolved.incremental.stamps.length > 0 ? memoryJoins(resolved) : [],
  };
  const isTaken = isNull(column(VERDICT));
  const either = (what: string): Scalar =>
    choose([{ when: isTaken, result: column(`_new_${what}`) }], column(`_old_${what}`));
  const isRedone = call('or', isTaken, call('>', column('_old_rows'), integer(0)));
  const query: Select = {
    kind: 'select',
    columns: [
      ...passOn([UNIT, VERDICT]),
      ...columns({
        [IS_REDONE]: choose([{ when: isRedone, result: integer(1) }]),
        [STAMP]: either('stamp'),
        [ORIGIN.size]: either('rows'),
      }),
    ],
    from: { query: judged, as: '_judged' },
  };
  return [
    { kind: 'store', table: read, query: unitsRead(resolved) },
    ...planKnown(resolved, read),
    { kind: 'store', table: unitsTable(resolved), query, comment: 'Which units are worked out.' },
  ];
}

function unitsRead(resolved: IncrementalMapping): Select {
  const among = (waited: number, result: Scalar): Scalar =>
    choose([{ when: equal(column(WAITED), integer(waited)), result }]);
  return {
    kind: 'select',
    columns: columns({
      [UNIT]: column(UNIT),
      _new_rows: call('count', among(0, integer(1))),
      _new_stamps: call('count', among(0, column(STAMP))),
      _new_stamp: call('max', among(0, column(STAMP))),
      _old_rows: call('count', among(1, integer(1))),
      _old_stamp: call('max', among(1, column(STAMP))),
    }),
    from: { table: stampedTable(resolved) },
    groupBy: [column(UNIT)],
  };
}

function planKnown(resolved: IncrementalMapping, read: TableName): Statement[] {
  const { mapping, incremental } = resolved;
  const origins = originsRecord(resolved);
  const isWhole = incremental.deleted !== 'keep';
  const name = isWhole ? ORIGIN.owner : ORIGIN.unit;
  const asked = { table: stageTable(mapping.id, 'asked'), columns: [{ name, type: TEXT }] };
  const owner = standingValue(resolved, STANDING.owner);
  const question: Select = {
    kind: 'select',
    columns: [{ name, value: isWhole ? column(STANDING.owner) : column(UNIT) }],
    from: { table: isWhole ? standingTable(resolved) : read },
    where: isNotNull(owner),
  };
  const answer: Select = {
    kind: 'select',
    columns: passOn(namesOf(origins.columns), '_origins'),
    from: { table: recordTable(origins), as: '_origins' },
    joins: [
      {
        // Nothing is asked twice, and for a semi join DuckDB would group the whole record.
        kind: 'inner',
        input: { table: asked.table, as: '_asked' },
        on: equal(column(name, '_asked'), column(name, '_origins')),
      },
    ],
    where: equal(column(ORIGIN.owner, '_origins'), text(ownerOf(resolved))),
  };
  return [
    { kind: 'view', table: asked.table, query: question },
    askTarget({ table: knownTable(resolved), columns: origins.columns }, answer, [asked]),
  ];
}

function memoryJoins(resolved: IncrementalMapping): Join[] {
  const remembered: Select = {
    kind: 'select',
    columns: columns({
      [UNIT]: column(ORIGIN.unit),
      [STAMP]: call('max', column(ORIGIN[stampKindOf(resolved)])),
      [ORIGIN.size]: call('max', column(ORIGIN.size)),
    }),
    from: { table: knownTable(resolved) },
    groupBy: [column(ORIGIN.unit)],
  };
  const waiting: Select = {
    kind: 'select',
    distinct: true,
    columns: columns({ [UNIT]: column('unit') }),
    from: { table: recordTable(WAITING) },
    where: isOwnWaiting(resolved),
  };
  const left = (query: Select, as: string): Join => ({
    kind: 'left',
    input: { query, as },
    on: equal(column(UNIT, as), own(UNIT)),
  });
  return [
    left(remembered, '_kept'),
    left(waiting, '_waiting'),
    { kind: 'cross', input: { table: standingTable(resolved), as: '_standing' } },
  ];
}
