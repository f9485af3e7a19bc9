import { safeFailure } from '../../engines/duckdb/safe-failure.ts';
import { readHistory, recordFailure, type WithHistory } from '../../loader/audit/history.ts';
import type { RunStart } from '../../loader/audit/journal.ts';
import { duckDbHistory, folderHistory } from '../../loader/audit/local-history.ts';
import type { Run } from '../../loader/audit/run-record.ts';
import { Failure } from '../../spec/failure.ts';
import { isDuckDbFile } from '../files/path-kind.ts';
import { type Places, placesOf, type TypedPlaces } from './places.ts';

interface RunsRequest extends Pick<TypedPlaces, 'read'> {
  /** A folder, a `.duckdb` file or a database URL. */
  readonly out: string;
  readonly limit?: number;
}

const USUAL_LIMIT = 20;

/** The latest runs into a target, newest first. None for a place that has had none. */
export async function readRuns({ out, read, limit = USUAL_LIMIT }: RunsRequest): Promise<Run[]> {
  const history = await historyOf(out, await placesOf({ out, read }));
  const runs = await readHistory(history, limit).catch((error) =>
    Promise.reject(safeFailure(error, 'The runs could not be read')),
  );
  return runs ?? [];
}

/** Notes a failure in the target's history, if it has one, and passes it on. */
export async function failEarly(
  error: unknown,
  out: string,
  places: Places,
  start: RunStart,
): Promise<never> {
  const why = error instanceof Failure ? error.message : 'The source could not be opened.';
  const history = await historyOf(out, places).catch(() => undefined);
  if (history) await recordFailure(history, start, why);
  throw error;
}

async function historyOf(out: string, places: Places): Promise<WithHistory> {
  if (places.out) return (await import('./choose-server.ts')).chooseServerHistory(places.out);
  return isDuckDbFile(out) ? duckDbHistory(out) : folderHistory(out);
}
