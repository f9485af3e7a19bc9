import type { DuckDb } from '../../engines/duckdb/duckdb.ts';
import { type Counting, findCounting, personKeyOf } from '../../spec/disclosure/person-key.ts';
import { isPublic } from '../../spec/disclosure/policy.ts';
import { ConnectionFailure } from '../../spec/failure.ts';
import type { ScanSettings } from '../../spec/scan/scan-settings.ts';
import { withKeysToPeople } from '../relationships/keys-to-people.ts';
import type { SourceTable } from './source-table.ts';
import { surveyKeys } from './survey-keys.ts';

/** Tells how the people of one of the known tables are to be counted. */
export type CountingFinder = (table: SourceTable, db: DuckDb) => Promise<Counting>;

export async function countingFinder(
  db: DuckDb,
  known: readonly SourceTable[],
  { policy, scansValues, sample }: ScanSettings,
): Promise<CountingFinder> {
  const { personKeys } = policy;
  if (!scansValues || personKeys === 'none') return async () => ({ by: 'rows' });

  let lost: ConnectionFailure | undefined;
  const linked = await withKeysToPeople(db, known, policy).catch((error) => {
    if (!(error instanceof ConnectionFailure)) throw error;
    lost = error;
    return known;
  });
  const linkedOf = new Map(known.map((table, at) => [table, linked[at]]));
  return async (given, on) => {
    const table = linkedOf.get(given) ?? given;
    if (isPublic(policy, table.name)) return { by: 'rows' };
    const counting = findCounting(table, linked, personKeys);
    if (counting.by === 'person of parent') return counting;
    if (lost && personKeyOf(table, personKeys) === undefined) {
      throw new ConnectionFailure(`${table.name} may have its people in ${lost.message}`);
    }
    const surveyed = await surveyKeys(on, table, sample);
    return surveyed === table ? counting : findCounting(surveyed, linked, personKeys);
  };
}
