import { namesOf } from '../../../spec/names/named.ts';
import { naturalKeysOf } from '../../../spec/warehouse/dimensions/dimension-fields.ts';
import { KEY, stageTable } from '../staged-rows.ts';
import { recordKeys } from '../tables/key-map.ts';
import type { StagedTable, TableParts } from '../tables/staged-table.ts';
import type { Planning } from '../tables/table-kinds.ts';
import type { Statement, TableName } from '../tree/nodes.ts';
import { selectFrom } from '../tree/queries.ts';
import { column, isNull } from '../tree/scalars.ts';
import { planDatedRows } from './dated-rows.ts';
import { Dimension, KEPT_ID } from './dimension.ts';
import { finishedMembers, waitingMembers } from './finished-members.ts';
import { growingTable } from './growing-table.ts';
import { planHistoryNotes } from './history-notes.ts';
import { planKeptMembers } from './kept-members.ts';
import { planLatestValues } from './latest-values.ts';
import { planLookupTables } from './lookup-tables.ts';
import { wantedTable } from './lower-member.ts';
import { MemberPool, proposedColumn } from './member-pool.ts';
import { planHistory } from './plan-history.ts';
import { planPreviousValue } from './previous-values.ts';
import { arrivals, lateLines, planNewDates, remembering } from './remember-members.ts';
import { planSourceMembers, type SourceMembers } from './source-members.ts';

export function planDimension(table: TableParts, { own }: Planning): StagedTable {
  const dimension = dimensionOf(table, own);
  return planMembers(dimension, planSourceMembers(dimension));
}

export function dimensionOf({ target, id }: TableParts, own: Planning['own']): Dimension {
  if (!id) throw new Error(`${target.name} has no surrogate key.`);
  return new Dimension(target, id.field, own);
}

/** Merges what the source says now with what earlier runs kept. */
export function planMembers(dimension: Dimension, source: SourceMembers): StagedTable {
  const { target, id, statements } = dimension;
  const kept = planKeptMembers(dimension);
  const rows = planDatedRows(dimension, source.rows, kept.current);
  const history = planHistory(dimension, rows, kept);
  const numbered = history.versions;
  const versions = planLookupTables(dimension, numbered, kept.versions);
  const latest = planLatestValues(dimension, rows, kept.current);
  const previous = dimension.shifted.map((pair) =>
    planPreviousValue(dimension, pair, { rows, current: kept.current, latest }),
  );

  const pool = new MemberPool(target, naturalKeysOf(target), versions);
  const proposed = proposeOwn(dimension, pool);
  const members = dimension.store('members', {
    kind: 'union',
    parts: [
      finishedMembers(dimension, { numbered, latest, previous, proposed }),
      waitingMembers(dimension),
    ],
  });
  const memberRows = selectFrom(members, namesOf(target.fields));
  const ownReferences = [...dimension.given, ...dimension.previous]
    .filter(({ isOwnReference }) => isOwnReference)
    .map(({ field }) => field);
  statements.push(
    ...pool.adopt(target.name, memberRows, namesOf(ownReferences)),
    ...planHistoryNotes(dimension, rows, kept.known),
  );
  const dates = planNewDates(dimension, history, previous);
  const arrived = dimension.store('arrivals', arrivals(dimension, kept.versions, numbered));

  const growing = growingTable(pool, id, [memberRows]);
  return {
    ...growing,
    build: statements,
    counted: selectFrom(source.rows, [KEY]),
    loaded: source.rows,
    dropped: source.dropped,
    record: [recordKeys(target.name, numbered, KEY, isNull(column(KEPT_ID)))],
    finish(table): StagedTable {
      const finished = growing.finish(table);
      const late = pool.made && stageTable(target.name, 'late members');
      const listing: Statement[] =
        late && pool.made
          ? [{ kind: 'view', table: late, query: lateLines(target.name, pool.made) }]
          : [];
      return {
        ...finished,
        build: [...finished.build, ...listing],
        upkeep: remembering(finished.upkeep, { dates, arrived, late }),
      };
    },
  };
}

/** A reference to the dimension itself can be looked up only now that the members have their ids. */
function proposeOwn(
  { target, own, statements }: Dimension,
  pool: MemberPool,
): TableName | undefined {
  const tables = own.flatMap(({ feed }) =>
    feed.fills
      .filter((fill) => fill.kind === 'reference' && fill.table === target)
      .map(({ field }) => wantedTable(feed, field)),
  );
  const names = [KEY, ...pool.fields.map(proposedColumn)];
  const proposals = tables.map((table, at) =>
    pool.propose(target.name, `own ${at + 1}`, selectFrom(table, names)),
  );
  statements.push(...proposals.flatMap((each) => each.statements));
  return proposals.at(-1)?.table;
}
