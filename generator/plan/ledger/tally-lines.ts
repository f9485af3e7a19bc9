import type { Count } from '../mappings/lowered-fill.ts';
import type { StagedMapping } from '../mappings/plan-mapping.ts';
import { FATE, PART, ROUTE, ROW } from '../staged-rows.ts';
import { takesRoute } from '../stem/takes-route.ts';
import type { Column, Input, Query, Scalar, Select } from '../tree/nodes.ts';
import { unionOf } from '../tree/queries.ts';
import { all, call, choose, column, integer, isNotNull, isNull, passOn } from '../tree/scalars.ts';
import { fateLine, ledgerLine, originOf } from './ledger-lines.ts';

const fate = column(FATE);
const TALLY = { table: { name: '_tally' } };

/** One pass counts the rows of each fate and route. The lines are read from those few groups. */
export function tallyLines({ feed, counts, fanOut }: StagedMapping, fates: Input): Query {
  const origin = originOf(feed);
  const tally = new Tally();
  const line = (count: Count, where?: Scalar): Select => {
    const { rows, firstRow } = tally.count(count);
    const { outcome, reason } = count;
    const columns = ledgerLine(origin, { outcome, reason, rows, firstRow });
    return { kind: 'select', columns, from: TALLY, where, having: call('>', rows, integer(0)) };
  };

  const notLoaded: Select = {
    kind: 'select',
    columns: ledgerLine(origin, { ...fateLine(fate), ...tally.count() }),
    from: TALLY,
    where: isNotNull(fate),
    groupBy: [fate],
  };
  // Counted in the source, so that the sum is a true test of the rest.
  const read: Select = {
    kind: 'select',
    columns: ledgerLine(origin, { outcome: 'read' }),
    from: { table: feed.source.table },
  };
  const isAdded = call('>', column(PART), integer(1));
  const added = fanOut ? [line({ outcome: 'added', reason: fanOut, when: isAdded })] : [];
  // A line for a table without rows still shows that the table is Warren's.
  const loaded = (feed.routes ?? [undefined]).map((route): Select => {
    const routed = { ...origin, to: route?.table ?? origin.to };
    const columns = ledgerLine(routed, { outcome: 'loaded', ...tally.count() });
    const where = loadedAmong(route && takesRoute(feed, route));
    return { kind: 'select', columns, from: TALLY, where };
  });
  const notes = counts.map((count) => line(count, loadedAmong(count.among)));

  const groups = feed.routes ? [FATE, ROUTE] : [FATE];
  return {
    kind: 'with',
    steps: [{ name: TALLY.table.name, query: tally.select(fates, groups) }],
    result: unionOf([notLoaded, ...(feed.isCounted ? [] : [read]), ...added, ...loaded, ...notes]),
  };
}

function loadedAmong(among?: Scalar): Scalar {
  return among ? all(isNull(fate), among) : isNull(fate);
}

/** The aggregates of the one pass. Each is worked out once, however many lines read it. */
class Tally {
  readonly #aggregates = new Map<string, Column>();

  /** As aggregates over the groups. */
  count({ when, having }: Pick<Count, 'when' | 'having'> = {}): {
    rows: Scalar;
    firstRow?: Scalar;
  } {
    const row = when ? choose([{ when, result: column(ROW) }]) : column(ROW);
    const rows = call('sum', this.#perGroup(call('count', having ?? row)));
    return {
      rows: call('coalesce', rows, integer(0)),
      firstRow: having ? undefined : call('min', this.#perGroup(call('min', row))),
    };
  }

  /** For after the last `count`. */
  select(from: Input, groups: readonly string[]): Select {
    return {
      kind: 'select',
      columns: [...passOn(groups), ...this.#aggregates.values()],
      from,
      groupBy: groups.map((name) => column(name)),
    };
  }

  #perGroup(value: Scalar): Scalar {
    const identity = JSON.stringify(value);
    const name = this.#aggregates.get(identity)?.name ?? `_tally_${this.#aggregates.size}`;
    this.#aggregates.set(identity, { name, value });
    return column(name);
  }
}
