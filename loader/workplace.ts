import type { DuckDb } from '../engines/duckdb/duckdb.ts';
import { duckDbSession, furtherConnections, lockDown, tableSql } from './duckdb-session.ts';
import type { Session } from './session.ts';
import { importSource } from './source/import-source.ts';
import type { MatchedSource } from './source/match-sources.ts';
import type { TextRead } from './source/text-source.ts';
import type { Watermark } from './source/watermark.ts';
import type { Vocabulary } from './vocabulary.ts';

/** The database in which a load is built, and how its inputs get there. */
export interface Workplace {
  readonly session: Session;
  /** On the same database, for statements that run beside those of `session`. */
  readonly further?: readonly Session[];
  /** For the user, where it is not the embedded DuckDB. */
  readonly note?: string;
  bringSource(matched: MatchedSource, watermark?: Watermark): Promise<TextRead>;
  bringVocabulary(vocabulary: Vocabulary, table: string, onImporting: () => void): Promise<void>;
  /** Called once the inputs are there, and before any rule of the spec runs. */
  confine(): Promise<void>;
}

export function sessionsOf({ session, further = [] }: Workplace): [Session, ...Session[]] {
  return [session, ...further];
}

/** `folders` are those that DuckDB must still write once it is confined. */
export async function embeddedWorkplace(
  db: DuckDb,
  folders: readonly string[] = [],
): Promise<Workplace & { readonly connections: readonly DuckDb[] }> {
  const session = await duckDbSession(db);
  const further = await furtherConnections(db);
  return {
    connections: [db, ...further],
    session,
    further: await Promise.all(further.map(duckDbSession)),
    bringSource: (matched, watermark) => importSource(db, matched, watermark),
    bringVocabulary: (vocabulary, name, onImporting) =>
      vocabulary.provide(db, name, tableSql({ area: 'vocabulary', name }), onImporting),
    confine: () => lockDown(db, folders),
  };
}
