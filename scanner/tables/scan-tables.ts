import { withDuckDb } from '../../engines/duckdb/duckdb.ts';
import type { MeasuredTable } from '../../spec/disclosure/measurement.ts';
import { type Counting, findCounting, personKeyOf } from '../../spec/disclosure/person-key.ts';
import { checkPatterns, isPublic } from '../../spec/disclosure/policy.ts';
import { ConnectionFailure } from '../../spec/failure.ts';
import { inDatabaseWarnings } from '../../spec/scan/in-database.ts';
import type { ScanSettings } from '../../spec/scan/scan-settings.ts';
import { type ScanProgress, trackProgress } from '../progress.ts';
import { withKeysToPeople } from '../relationships/keys-to-people.ts';
import { byName } from './choose-tables.ts';
import { peopleFinder } from './people.ts';
import { planBatches } from './plan-batches.ts';
import { failedTable, type Scan, scanBatch } from './scan-batch.ts';
import { isReadable, type TableSource } from './source-table.ts';
import { surveyKeys } from './survey-keys.ts';

export interface ScanOptions {
  readonly isForPreview: boolean;
  readonly onProgress: (progress: ScanProgress) => void;
  /** Tables that an earlier scan finished. They are left out, but may still hold others' people. */
  readonly done?: ReadonlySet<string>;
  readonly onMeasured?: (tables: readonly MeasuredTable[]) => void;
}

/** Measures the source's chosen tables. They come back by name. */
export function scanTables(
  source: TableSource,
  settings: ScanSettings,
  { isForPreview, onProgress, done, onMeasured }: ScanOptions,
): Promise<{ tables: MeasuredTable[]; warnings: string[] }> {
  const { policy } = settings;
  const isToDo = ({ name }: { name: string }): boolean => !done?.has(name);
  const progress = trackProgress(source.chosen.filter(isToDo), onProgress);

  return withDuckDb(async (db) => {
    const inspected = await source.inspect(db);
    const known = [...inspected.tables.filter(isReadable), ...inspected.others];
    const warnings = [...checkPatterns(policy, known), ...inDatabaseWarnings(settings)];
    const toDo = inspected.tables.filter(isToDo);

    // Without this, one thread has to put the rows back in order, which takes half as long again.
    await db.run('set preserve_insertion_order = false');
    let lost: ConnectionFailure | undefined;
    const linking = settings.scansValues ? withKeysToPeople(db, known, policy) : undefined;
    const linked =
      (await linking?.catch((error) => {
        if (!(error instanceof ConnectionFailure)) throw error;
        lost = error;
      })) ?? known;
    const scan: Scan = {
      connections: [db, await db.connect()],
      ...{ settings, isForPreview, progress },
      sketchesKeys: source.chosen.length > 1,
      countingOf: async (given, on): Promise<Counting> => {
        const table = linked[known.indexOf(given)] ?? given;
        if (isPublic(policy, table.name) || !settings.scansValues) return { by: 'rows' };
        const counting = findCounting(table, linked, policy.personKeys);
        if (policy.personKeys === 'none' || counting.by === 'person of parent') return counting;
        if (lost && personKeyOf(table, policy.personKeys) === undefined) {
          throw new ConnectionFailure(`${table.name} may have its people in ${lost.message}`);
        }
        return findCounting(
          await surveyKeys(on, table, settings.sample),
          linked,
          policy.personKeys,
        );
      },
      findPeople: peopleFinder(known),
    };

    const tables: MeasuredTable[] = [];
    const finish = (measured: readonly MeasuredTable[]): void => {
      source.signal?.throwIfAborted();
      onMeasured?.(measured);
      measured.forEach(progress.finish);
      tables.push(...measured);
    };
    finish(toDo.flatMap((table) => (isReadable(table) ? [] : failedTable(table))));
    for (const batch of planBatches(toDo.filter(isReadable), policy, settings.sample.size)) {
      finish(await scanBatch(scan, batch));
    }
    return { tables: tables.sort(byName), warnings };
  });
}
