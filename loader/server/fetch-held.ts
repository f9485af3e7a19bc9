import type { Plan } from '../../generator/plan/plan.ts';
import { keptRecord } from '../../generator/plan/records.ts';
import type { Scalar, SentTable } from '../../generator/plan/tree/nodes.ts';
import { allOf } from '../../generator/plan/tree/queries.ts';
import { call, column, text } from '../../generator/plan/tree/scalars.ts';
import { keyOf, OWNER } from '../../generator/plan/upkeep/kept-records.ts';
import { Failure } from '../../spec/failure.ts';
import { namesOf } from '../../spec/names/named.ts';
import type { Session } from '../session.ts';
import { definitionsOf, wholeReads } from '../upkeep/earlier-reads.ts';
import type { HeldTarget } from '../upkeep/held-target.ts';
import { fetchInto, type Link } from './exchange.ts';
import { PREFIXES } from './server-session.ts';

const KEY_MAP = keyOf(keptRecord('key_map'));

interface Fetching {
  readonly link: Link;
  readonly held: HeldTarget;
  /** DuckDB's, which gets the copies. */
  readonly local: Session;
}

/** Copies the tables and records that the plan's builds read whole. */
export async function fetchWholeReads(fetching: Fetching, plan: Plan): Promise<void> {
  const read = new Set(plan.tables.flatMap(wholeReads).map(keyOf));
  // A large table asks the server for the keys that it needs.
  const unasked = plan.tables
    .filter((table) => !table.upkeep?.isPartial || wholeReads(table).map(keyOf).includes(KEY_MAP))
    .map(({ name }) => text(name));
  const ofUnasked = call('in', column(OWNER), ...unasked);
  for (const [key, table] of definitionsOf(plan)) {
    if (read.has(key)) await fetchHeld(fetching, table, key === KEY_MAP ? ofUnasked : undefined);
  }
}

/** Copies a table, if the target has it, with those of its columns that are there. */
export async function fetchHeld(
  { link, held, local }: Fetching,
  { table, columns }: SentTable,
  where?: Scalar,
): Promise<void> {
  const fields = await held.fieldsOf(table);
  if (!fields) return;
  if (table.area === 'records' && namesOf(columns).some((name) => !fields.includes(name))) {
    throw new Failure(`${PREFIXES.records}${table.name} is not as Warren left it. Restore it.`);
  }
  const there = { table, columns: columns.filter(({ name }) => fields.includes(name)) };
  await local.run([{ kind: 'create-table', ...there, ifExists: 'replace' }]);
  await fetchInto(link, { ...allOf(there), where }, there);
}
