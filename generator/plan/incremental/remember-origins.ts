import { namesOf } from '../../../spec/names/named.ts';
import { BIGINT, DATETIME, TEXT } from '../../../spec/target/field-type.ts';
import type { Upkeep } from '../plan.ts';
import { KEY, MAPPING, UNIT } from '../staged-rows.ts';
import type { Column, Scalar, Select, SentTable, TableName } from '../tree/nodes.ts';
import { hasRows, unionOf } from '../tree/queries.ts';
import {
  all,
  call,
  choose,
  column,
  columns,
  equal,
  integer,
  isNotNull,
  literal,
  text,
} from '../tree/scalars.ts';
import { deleteSent, differsIn, insertSent, sameKey, updateFromSent } from '../upkeep/changes.ts';
import { recordTable } from '../upkeep/kept-records.ts';
import { CAUSE, CAUSES } from './earlier-rows.ts';
import { ownerOf } from './fingerprint.ts';
import {
  joined,
  type KeptTable,
  OTHER,
  OWN,
  rowsOf,
  type StagedIncremental,
} from './kept-table.ts';
import { ORIGIN, stampKindOf } from './memory.ts';
import { type Revised, wasRow } from './revised-rows.ts';
import { STAMP } from './stamped-rows.ts';
import { IS_REDONE, unitsTable } from './units.ts';

interface Remembering {
  /** This run's rows, with their `MAPPING`, `UNIT` and `KEY`. A dimension has none. */
  readonly worked?: TableName;
  readonly earlier: TableName;
  /** The origins of flagged rows. They lose their stamps, so that any row that returns counts. */
  readonly lost?: TableName;
  readonly revised?: Revised;
}

const NO_STAMP: Readonly<Record<string, Scalar>> = {
  [ORIGIN.time]: literal(null, DATETIME),
  [ORIGIN.number]: literal(null, BIGINT),
};

/** Writes the difference between the earlier origins and those of this run's rows. */
export function rememberOrigins(
  table: KeptTable,
  { worked, earlier, lost, revised }: Remembering,
): Pick<Upkeep, 'sent' | 'apply'> {
  const { origins, link, mappings } = table;
  const names = namesOf(origins.columns);
  const now = table.view(
    'origins',
    unionOf(mappings.map((each) => originsOfRun(table, each, worked))),
  );
  const blanked = (rows: Select): Select => ({
    ...rows,
    columns: rows.columns.map((it): Column => ({ ...it, value: NO_STAMP[it.name] ?? it.value })),
  });
  const moved = revised?.moved && planMoved(table, revised.table, revised.moved);
  const joins = moved && [joined('anti', moved.before, sameKey(link, OWN, OTHER))];
  const flagged = lost ? [rowsOf(lost, names, { joins, where: hasStamp() })] : [];

  const keys = origins.columns.filter(({ name }) =>
    [ORIGIN.owner, ORIGIN.unit, ...namesOf(link)].includes(name),
  );
  const values = names.filter((name) => !namesOf(keys).includes(name));
  const differs = differsIn(values, OWN, OTHER);
  // Apart, since PostgreSQL reads the whole record for a join in which null equals null.
  const ofUnit = keys.filter(({ required }) => required);
  const ofRow = [...ofUnit, ...link];
  const hasRow = link.length > 0 ? table.hasRow(OWN) : undefined;
  // The origin of a row that stays is changed where it is, which spares the record's index.
  const stays = all(
    sameKey(keys, OWN, OTHER),
    ...(hasRow ? [call('or', hasRow, call('not', differs))] : []),
  );
  const only = (these: TableName, others: TableName): Select =>
    rowsOf(these, names, { joins: [joined('anti', others, stays)] });
  const altered = table.sent('altered origins', origins.columns, now, {
    joins: [joined('inner', earlier, sameKey(ofRow, OWN, OTHER))],
    where: differs,
  });
  const stale = table.view(
    'stale origins',
    unionOf([only(earlier, now), ...flagged, ...(moved ? [rowsOf(moved.before, names)] : [])]),
  );
  const fresh = [only(now, earlier), ...flagged.map(blanked), ...(moved ? [moved.after] : [])];
  const forgotten = [
    table.sent('forgotten units', ofUnit, stale, { where: hasRow && call('not', hasRow) }),
    ...(hasRow ? [table.sent('forgotten origins', ofRow, stale, { where: hasRow })] : []),
  ];
  const added = { table: table.view('new origins', unionOf(fresh)), columns: origins.columns };
  const record = recordTable(origins);
  return {
    sent: [...forgotten, altered, added],
    apply: [
      ...forgotten.map((it) => deleteSent(record, it.table, it.columns)),
      updateFromSent({ table: record, columns: origins.columns }, altered, ofRow),
      insertSent(record, added),
    ],
  };
}

/** The origins of the rows whose link changes. */
function planMoved(
  table: KeptTable,
  revised: TableName,
  links: SentTable,
): { before: TableName; after: Select } {
  const { origins, link } = table;
  const names = namesOf(origins.columns);
  const query = rowsOf(recordTable(origins), names, {
    joins: [joined('semi', links.table, sameKey(link, OWN, OTHER))],
    where: hasRows(links.table),
  });
  const before = table.ask('moved origins', origins.columns, query, [links]);
  const sideOf = (name: string): string => (namesOf(link).includes(name) ? OTHER : OWN);
  const isFlagged = equal(column(CAUSE, OTHER), text(CAUSES.flagged));
  const valueFor = (name: string): Scalar => {
    const [value, blank] = [column(name, sideOf(name)), NO_STAMP[name]];
    return choose(blank ? [{ when: isFlagged, result: blank }] : [], value);
  };
  return {
    before,
    after: rowsOf(before, [], {
      columns: names.map((name) => ({ name, value: valueFor(name) })),
      joins: [joined('inner', revised, wasRow(table, OTHER, OWN))],
    }),
  };
}

function hasStamp(): Scalar {
  return call('or', ...Object.keys(NO_STAMP).map((name) => isNotNull(column(name, OWN))));
}

function originsOfRun(
  table: KeptTable,
  { feed }: StagedIncremental,
  worked: TableName | undefined,
): Select {
  const unit = column(UNIT, OWN);
  const isOfUnit = all(
    equal(column(UNIT, OTHER), unit),
    equal(column(MAPPING, OTHER), integer(feed.number)),
  );
  return {
    kind: 'select',
    columns: [
      ...columns({
        [ORIGIN.owner]: text(ownerOf(feed)),
        [ORIGIN.unit]: unit,
        [ORIGIN.key]: worked ? call('nullif', column(KEY, OTHER), unit) : literal(null, TEXT),
        ...NO_STAMP,
        [ORIGIN[stampKindOf(feed)]]: column(STAMP, OWN),
        [ORIGIN.size]: column(ORIGIN.size, OWN),
      }),
      ...table.link.map(({ name }) => ({ name, value: column(name, OTHER) })),
    ],
    from: { table: unitsTable(feed), as: OWN },
    joins: worked && [joined('left', worked, isOfUnit)],
    where: isNotNull(column(IS_REDONE, OWN)),
  };
}
