import { findByName } from '../../../spec/names/find-by-name.ts';
import { INTEGER } from '../../../spec/target/field-type.ts';
import type { TargetTable } from '../../../spec/target/target-model.ts';
import { type Mart, tablesRead } from '../../../spec/warehouse/marts/resolve-mart.ts';
import { digestOf } from '../incremental/memory.ts';
import type { PlannedTable, Upkeep } from '../plan.ts';
import { stageTable } from '../staged-rows.ts';
import type { Scalar, Select, SentTable, Statement } from '../tree/nodes.ts';
import { hasRows, unordered } from '../tree/queries.ts';
import { all, call, column, columns, equal, integer, text } from '../tree/scalars.ts';
import { targetTable } from '../tree/tables.ts';
import { tablesOf } from '../tree/walk.ts';
import { askTarget, sameKey } from '../upkeep/changes.ts';
import { recordTable } from '../upkeep/kept-records.ts';
import { DEFINITIONS, isOf } from './aggregate-records.ts';
import { martQuery } from './mart-query.ts';
import { inTarget } from './star-rows.ts';

interface Staleness {
  readonly definition: string;
  readonly build: readonly Statement[];
  /** Has a row if the whole aggregate must be rebuilt. */
  readonly sent: SentTable;
  readonly isWhole: Scalar;
}

const FLAG = [{ name: 'flag', type: INTEGER }] as const;
const ONE = columns({ flag: integer(1) });

/** `origin` is given where there are no periods, so that any change to it counts. */
export function planStaleness(
  mart: Mart,
  tables: readonly PlannedTable[],
  origin?: Upkeep,
): Staleness {
  const { name } = mart.table;
  const joined = tablesRead(mart).slice(1);
  const calendars = joined.filter(({ kind }) => kind === 'calendar');
  const { partition, time } = mart.origin;
  const definition = digestOf([
    martQuery(mart, inTarget),
    mart.table.fields.map(({ type }) => type),
    calendars.map(({ fields }) => fields.map(({ part, type }) => [part, type])),
    partition ?? time,
  ]).slice(0, 16);

  const sound = { table: stageTable(name, 'sound'), columns: FLAG };
  const isSound: Select = {
    kind: 'select',
    columns: ONE,
    from: { table: recordTable(DEFINITIONS) },
    where: all(
      isOf(mart),
      equal(column('definition'), text(definition)),
      ...[name, mart.origin.name].map((each) => hasRows(targetTable(each))),
    ),
  };
  const reasons: [Select, ...Select[]] = [
    { kind: 'select', columns: ONE, where: call('not', hasRows(sound.table)) },
    ...joined.flatMap((table) => (calendars.includes(table) ? [] : altered(table, mart, tables))),
    ...(origin ? changesOf(origin) : []),
  ];
  const sent = { table: stageTable(name, 'stale'), columns: FLAG };
  const query: Select = {
    kind: 'select',
    distinct: true,
    columns: ONE,
    from: { query: { kind: 'union', parts: reasons }, as: '_reasons' },
  };
  const comment = `Has a row if all of ${name} must be rebuilt.`;
  return {
    definition,
    build: [askTarget(sound, isSound, []), { kind: 'store', table: sent.table, query, comment }],
    sent,
    isWhole: hasRows(sent.table),
  };
}

/** The earlier rows of a joined table that differ now in what the aggregate reads. New ones alter nothing. */
function altered(table: TargetTable, mart: Mart, tables: readonly PlannedTable[]): Select {
  const planned = findByName(tables, table.name);
  if (!planned?.upkeep) return { kind: 'select', columns: ONE };
  const read = [...mart.paths.values(), ...mart.weights].flatMap(({ hops, field }) => [
    field,
    ...hops.flatMap((hop) => [hop.field, hop.key]),
  ]);
  const compared = planned.columns.filter(({ name }) =>
    read.some((field) => field.name === name && table.fields.includes(field)),
  );
  const now = { query: unordered(planned.whole ?? planned.rows), as: '_now' };
  return {
    kind: 'select',
    columns: ONE,
    from: { table: targetTable(table.name), as: '_before' },
    joins: [{ kind: 'anti', input: now, on: sameKey(compared, '_before', '_now') }],
  };
}

/** The staged rows with which the origin's own upkeep changes it. */
function changesOf({ apply }: Upkeep): Select[] {
  return apply
    .filter((statement) => 'table' in statement && statement.table.area === 'target')
    .flatMap((statement) => {
      if ('on' in statement) return tablesOf({ kind: 'select', columns: [], from: statement.from });
      return 'query' in statement ? tablesOf(statement.query) : [];
    })
    .filter(({ area }) => area === 'stage')
    .map((table) => ({ kind: 'select', columns: ONE, from: { table } }));
}
