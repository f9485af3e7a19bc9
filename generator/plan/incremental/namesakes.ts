import { namesOf } from '../../../spec/names/named.ts';
import { TEXT } from '../../../spec/target/field-type.ts';
import { KEY, MAPPING } from '../staged-rows.ts';
import type { Input, Scalar, Select, TableName } from '../tree/nodes.ts';
import { unionOf } from '../tree/queries.ts';
import { all, call, column, equal, integer, passOn, text } from '../tree/scalars.ts';
import { sameKey } from '../upkeep/changes.ts';
import { recordTable } from '../upkeep/kept-records.ts';
import { CAUSES, withCause } from './earlier-rows.ts';
import { ownerOf } from './fingerprint.ts';
import { joined, type KeptTable, OTHER, OWN, rowsOf } from './kept-table.ts';
import { ORIGIN } from './memory.ts';

export function rowKeyOf(origin: string): Scalar {
  return call('coalesce', column(ORIGIN.key, origin), column(ORIGIN.unit, origin));
}

/** The origins with the keys of this run's rows, where they can be of another unit or mapping. */
export function planNamesakes(
  table: KeptTable,
  from: Input,
  isLater: Scalar,
): { table: TableName; moved(origins: readonly Select[]): Select[] } | undefined {
  const { mappings, origins } = table;
  const hasPer = mappings.some(({ feed }) => feed.mapping.incremental?.per.length);
  if (mappings.length === 1 && !hasPer) return undefined;
  const names = namesOf(origins.columns);
  const keys: Select = { kind: 'select', columns: passOn([KEY], OWN), from, where: isLater };
  const sent = { table: table.view('asked by key', keys), columns: [{ name: KEY, type: TEXT }] };
  const query = rowsOf(recordTable(origins), names, {
    joins: [joined('semi', sent.table, equal(column(KEY, OTHER), rowKeyOf(OWN)))],
    where: table.hasRow(OWN),
  });
  const namesakes = table.ask('namesakes', origins.columns, query, [sent]);
  /** A row that has gone over to another unit of its mapping leaves the one that it was in. */
  const moved = (replaced: readonly Select[]): Select[] =>
    mappings.map(({ feed }) => {
      const isTaken = all(
        equal(column(KEY, OTHER), rowKeyOf(OWN)),
        equal(column(MAPPING, OTHER), integer(feed.number)),
      );
      const rows = rowsOf(namesakes, names, {
        joins: [
          { kind: 'semi', input: { ...from, as: OTHER }, on: isTaken },
          {
            kind: 'anti',
            input: { query: unionOf(replaced), as: OTHER },
            on: sameKey(table.link, OWN, OTHER),
          },
        ],
        where: equal(column(ORIGIN.owner, OWN), text(ownerOf(feed))),
      });
      return withCause(rows, CAUSES.changed);
    });
  return { table: namesakes, moved };
}
