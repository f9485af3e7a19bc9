import { recordTable } from '../../generator/plan/upkeep/kept-records.ts';
import { printTableName } from '../../generator/sql/printer.ts';
import { Failure } from '../../spec/failure.ts';
import type { Connection } from '../../spec/scan/connection.ts';
import type { ServerKind } from '../server/server-kind.ts';
import { areasIn, serverSession } from '../server/server-session.ts';
import type { WithHistory } from './history.ts';
import type { Auditing } from './journal.ts';
import { RUNS } from './run-record.ts';

/** On a connection of its own, since the one with the lock has yet to commit, or may be lost. */
export function serverAuditing(kind: ServerKind, place: Connection): Auditing {
  return async (work) => {
    const connection = await kind.connect(place);
    try {
      const result = await work(
        serverSession(connection, kind.dialect, areasIn(connection.schema)),
      );
      await connection.run('commit');
      return result;
    } finally {
      await connection.close();
    }
  };
}

export function serverHistory(kind: ServerKind, place: Connection): WithHistory {
  return async (isLocking, use) => {
    const connection = await kind.connect(place);
    try {
      // First, since looking at a table would wait for a run that is about to rename it.
      if (isLocking && !(await connection.lock())) throw new Failure('The target is in use.');
      const { rows, printer } = serverSession(connection, kind.dialect, areasIn(connection.schema));
      const columns = await connection.columnsOf(printTableName(recordTable(RUNS), printer));
      if (columns.length === 0) return undefined;
      return await use({ rows, isIdle: isLocking, auditing: serverAuditing(kind, place) });
    } finally {
      // This ends PostgreSQL's lock now, and not when the server notices the hang-up.
      if (isLocking) await connection.run('rollback').catch(() => {});
      await connection.close();
    }
  };
}
