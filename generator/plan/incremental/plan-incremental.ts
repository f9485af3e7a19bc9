import type { ResolvedMapping } from '../../../spec/mapping/resolve/resolved-mapping.ts';
import { namesOf } from '../../../spec/names/named.ts';
import { targetsRead } from '../../../spec/relations/resolve/built-in-rows.ts';
import { BIGINT, TEXT } from '../../../spec/target/field-type.ts';
import type { TargetTable } from '../../../spec/target/target-model.ts';
import type { StagedMapping } from '../mappings/plan-mapping.ts';
import type { Upkeep } from '../plan.ts';
import { KEY, MAPPING, UNIT } from '../staged-rows.ts';
import type { Keeping, StagedTable } from '../tables/staged-table.ts';
import type { Scalar, Select, TableName } from '../tree/nodes.ts';
import { countOf, selected, unionOf, unordered } from '../tree/queries.ts';
import {
  call,
  column,
  columns,
  equal,
  integer,
  isNotNull,
  literal,
  passOn,
  text,
} from '../tree/scalars.ts';
import { sameKey } from '../upkeep/changes.ts';
import { countByCause, countKept, keptRows, splitLoaded } from './change-ledger.ts';
import { type Earlier, planEarlier, storeEarlier } from './earlier-rows.ts';
import { askKeyMap, withKeptIds } from './kept-ids.ts';
import { planRivals, type Rivals, withLinkUnique } from './kept-rivals.ts';
import { joined, KeptTable, OTHER, OWN, rowsOf, type StagedIncremental } from './kept-table.ts';
import { type IncrementalMapping, isIncremental, WAITING, WATERMARKS } from './memory.ts';
import { rememberOrigins } from './remember-origins.ts';
import { rememberProgress } from './remember-progress.ts';
import { planRevised } from './revised-rows.ts';
import { planRowChanges } from './row-changes.ts';
import { STANDING, standingValue } from './standing.ts';
import { IS_REDONE, unitsTable } from './units.ts';

/** The two parts that incremental mappings have in planning their table. */
interface IncrementalPlan {
  /** While its rows are staged. */
  readonly keeping?: Keeping;
  /** Once they are in the ledger. */
  finish(staged: StagedTable): StagedTable;
}

export function planIncremental(
  own: readonly StagedMapping[],
  running: readonly ResolvedMapping[],
): IncrementalPlan | undefined {
  const [first, ...others] = own.filter((each): each is StagedIncremental =>
    isIncremental(each.feed),
  );
  if (!first) return undefined;
  const table = new KeptTable([first, ...others]);
  const replacing = planEarlier(table);
  if (table.link.length === 0) {
    return { finish: (staged) => finishDimension(table, staged, replacing) };
  }

  let rivals: Rivals | undefined;
  const met = (): Rivals => {
    if (!rivals) throw new Error(`The rows of ${table.target.name} have not met the kept ones.`);
    return rivals;
  };
  const isReferenced = running.some(({ fills }) =>
    fills.some((fill) => fill.kind === 'reference' && fill.table === table.target),
  );
  return {
    keeping: {
      uniquenesses: (uniques) => withLinkUnique(table, uniques),
      judge(fields, candidates, uniques): ReturnType<Keeping['judge']> {
        rivals = planRivals(table, fields, candidates, uniques, replacing);
        return { ...rivals, statements: table.take() };
      },
      keyMap: (from, identity) => ({
        table: askKeyMap(table, from, identity),
        statements: table.take(),
      }),
      referable: (view) => (isReferenced ? withKeptIds(table, view, met().earlier) : [view]),
    },
    finish: (staged) => finishTable(table, staged, replacing, met(), running),
  };
}

function finishTable(
  table: KeptTable,
  staged: StagedTable,
  { afresh, flagged }: Earlier,
  { earlier, before }: Rivals,
  running: readonly ResolvedMapping[],
): StagedTable {
  const fields = staged.columns;
  const worked = table.view('worked out', withTrace(table, staged.rows));
  const lost = flagged.length > 0 ? table.store('lost origins', unionOf(flagged)) : undefined;
  const revised = planRevised(table, { fields, earlier, lost, afresh, running });
  const changes = planRowChanges(table, { fields, worked, before, revised });
  const origins = rememberOrigins(table, { worked, earlier, lost, revised });

  splitLoaded(table, worked, changes.written);
  const causes = [joined('left', earlier, sameKey(table.link, OWN, OTHER))];
  countByCause(table, 'removed', rowsOf(changes.gone, [], { joins: causes }));
  if (revised) countByCause(table, 'revised', rowsOf(revised.table, []));
  const size = standingValue(table.mappings[0].feed, STANDING.tableRows);
  const progress = remember(
    table,
    staged,
    earlier,
    call('plus', size, changes.growth),
    ({ number }) => countOf(worked, equal(column(MAPPING), integer(number))),
  );
  const whole = isReadWhole(table.target, running) ? changes.whole() : undefined;
  return {
    ...staged,
    build: [...staged.build, ...table.take()],
    rows: rowsOf(changes.written, namesOf(fields)),
    whole,
    upkeep: {
      ...combined(table, [changes, origins, progress]),
      months: changes.months,
      isPartial: true,
      indexes: table.target.fields.some((it) => it.primaryKey) ? [] : [namesOf(table.link)],
    },
  };
}

/** A dimension merges whatever rows are staged, so only the stamps are left to remember. */
function finishDimension(table: KeptTable, staged: StagedTable, replacing: Earlier): StagedTable {
  const earlier = storeEarlier(table, replacing.origins);
  const origins = rememberOrigins(table, { earlier });
  const progress = remember(table, staged, earlier, literal(null, BIGINT), (feed) =>
    countOf(unitsTable(feed), isNotNull(column(IS_REDONE))),
  );
  return {
    ...staged,
    build: [...staged.build, ...table.take()],
    finish(grown): StagedTable {
      const finished = staged.finish?.(grown) ?? grown;
      const { upkeep = { sent: [], apply: [] } } = finished;
      const memory = combined(table, [upkeep, origins, progress]);
      const records = [...(upkeep.records ?? []), ...(memory.records ?? [])];
      return { ...finished, upkeep: { ...upkeep, ...memory, records } };
    },
  };
}

/** `given` counts what a mapping gives in this run: rows, or of a dimension, members. */
function remember(
  table: KeptTable,
  { dropped }: StagedTable,
  earlier: TableName,
  tableRows: Scalar,
  given: (feed: StagedIncremental['feed']) => Scalar,
): Pick<Upkeep, 'sent' | 'apply'> {
  const kept = table.store(
    'sizes',
    unionOf(
      table.mappings.map(
        ({ feed }): Select => ({
          kind: 'select',
          columns: columns({
            [MAPPING]: text(feed.mapping.id),
            _rows: keptRows(table, feed, earlier, given(feed)),
          }),
        }),
      ),
    ),
  );
  const rowsOfMapping = ({ mapping }: IncrementalMapping): Scalar =>
    selected(column('_rows'), { table: kept }, { where: equal(column(MAPPING), text(mapping.id)) });
  countKept(table, rowsOfMapping);
  return rememberProgress(table, { dropped, tableRows, rowsOf: rowsOfMapping });
}

function combined(table: KeptTable, parts: readonly Pick<Upkeep, 'sent' | 'apply'>[]): Upkeep {
  return {
    sent: parts.flatMap(({ sent }) => sent),
    apply: parts.flatMap(({ apply }) => apply),
    records: [WATERMARKS, WAITING, table.origins],
  };
}

function withTrace({ mappings }: KeptTable, rows: Select): Select {
  const of = rows.from?.as;
  const key = mappings.some(({ values }) => values.has(KEY))
    ? column(KEY, of)
    : literal(null, TEXT);
  const columns = [...rows.columns, ...passOn([MAPPING, UNIT], of), { name: KEY, value: key }];
  return unordered({ ...rows, columns });
}

/** By a mapping, or by the check that no reference dangles once an incremental table has lost a row. */
function isReadWhole(table: TargetTable, running: readonly ResolvedMapping[]): boolean {
  const pointsTo = (from: TargetTable, to: TargetTable): boolean =>
    from.fields.some(({ references }) => references?.table === to.name);
  return running.some(({ target, input, incremental }) => {
    if (!target) return false;
    if (pointsTo(target, table)) return true;
    if (incremental && target.kind !== 'dimension' && pointsTo(table, target)) return true;
    return !!input && targetsRead(input, [table]).length > 0;
  });
}
