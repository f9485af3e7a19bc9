import type { DuckDb } from '../../engines/duckdb/duckdb.ts';
import type { LoadConnection } from '../../engines/load-connection.ts';
import { withPassword } from '../../engines/open-engine.ts';
import type { Plan } from '../../generator/plan/plan.ts';
import { targetTable } from '../../generator/plan/tree/tables.ts';
import { recordTable } from '../../generator/plan/upkeep/kept-records.ts';
import { Failure } from '../../spec/failure.ts';
import { sameName } from '../../spec/names/find-by-name.ts';
import { parseConnection } from '../../spec/scan/connection.ts';
import { withoutPassword } from '../../spec/scan/location.ts';
import type { Source } from '../../spec/scan/source-types.ts';
import type { Auditing } from '../audit/journal.ts';
import { AUDIT_RECORDS, RUNS } from '../audit/run-record.ts';
import { serverAuditing } from '../audit/server-history.ts';
import { copyKeptTable } from '../checks/kept-table.ts';
import type { Destination, OpenTarget } from '../destination.ts';
import { CREATE_FAILED_REJECTS, DROP_FAILED_REJECTS } from '../failed-rejects.ts';
import type { Session } from '../session.ts';
import { engineSource } from '../source/engine-source.ts';
import type { TextSource } from '../source/text-source.ts';
import type { HeldTarget } from '../upkeep/held-target.ts';
import { checkOutsideKeys, checkTarget } from './check-target.ts';
import { heldSchema } from './held-schema.ts';
import { buildInDatabase, keptInDatabase } from './in-database.ts';
import { type Inputs, neighbours } from './neighbours.ts';
import type { ServerKind, Swap, Write } from './server-kind.ts';
import { areasIn, isScratch, PREFIXES, serverSession } from './server-session.ts';
import { buildEmbedded } from './transfer.ts';

export interface ServerLoad extends Inputs {
  readonly plan: Plan;
}

/** A schema of a database. The load is built there too if its source is within reach. */
export function serverDestination(kind: ServerKind, out: Source, load: ServerLoad): Destination {
  const { plan } = load;
  const shown = withoutPassword(out.values.SERVER_LOCATION ?? '');
  const place = parseConnection(withPassword(out.values));
  let connection: LoadConnection | undefined;
  /** The target as it was before this run. */
  let before: TextSource | undefined;
  let swap: Swap | undefined;
  let isFirstRun = false;
  let closing: Promise<void> | undefined;

  /** A run that is being stopped must start nothing more, least of all its swap. */
  function unlessClosing(opened: LoadConnection): LoadConnection {
    const stopped = (): Promise<never> => Promise.reject(new Failure('The run was stopped.'));
    return {
      ...opened,
      run: (sql) => (closing ? stopped() : opened.run(sql)),
      change: (sql) => (closing ? stopped() : opened.change(sql)),
      rows: (sql) => (closing ? stopped() : opened.rows(sql)),
      fill: (transfer) => (closing ? stopped() : opened.fill(transfer)),
    };
  }

  const auditing: Auditing = async (work) => {
    await swap?.abandon?.().catch(() => {});
    return serverAuditing(kind, place)(work);
  };

  async function open(db: DuckDb): Promise<OpenTarget> {
    connection = await kind.connect(place);
    const link = unlessClosing(connection);
    if (!(await link.lock())) {
      throw new Failure(`${shown} is in use by another run. Try again when that has ended.`);
    }
    const session = serverSession(link, kind.dialect, areasIn(link.schema));
    const own = kind.swap(link, session);
    swap = own;
    await dropScratch(link, kind);
    const near = await neighbours(kind, place, link, load);
    await checkTarget(link, plan, near, load);
    const earlier = await engineSource(out);
    before = earlier;

    const held = heldSchema(link, session, plan);
    isFirstRun = !(await held.fieldsOf(recordTable(RUNS)));
    const isInDatabase = near.source?.isReadable ?? false;
    const build = isInDatabase
      ? await buildInDatabase({ db, connection: link, session }, plan, near)
      : await buildEmbedded({ db, connection: link, session }, plan, held);
    for (const statement of kind.tuning?.(isInDatabase) ?? []) await link.run(statement);
    const makeRecords = plan.prepare.filter((it) => 'table' in it && it.table.area === 'records');
    const finish = async (): Promise<void> => {
      if (!own.leavesScratch) await dropScratch(link, kind);
      await own.commit();
    };
    return {
      workplace: build.workplace,
      held,
      bring: build.bring,
      auditing,
      holds: (table) => holds(table, earlier, held),
      async kept(table): ReturnType<OpenTarget['kept']> {
        if (!earlier.tables.includes(table.name)) return undefined;
        const stored = await earlier.open(table.name);
        return isInDatabase ? keptInDatabase(table, stored) : copyKeptTable(db, table, stored);
      },
      async publish(writing, journal, { isSameShape }): Promise<void> {
        await checkOutsideKeys(link, writing);
        if (!isInDatabase) await session.run(makeRecords);
        await build.sendAhead(writing);
        const write: Write = {
          changes: (into) => journal.follow(writing.changes, build.changer(into, writing)),
          async closing(into): Promise<void> {
            for (const statement of journal.closing()) await into.change(statement);
          },
        };
        await own.publish(writing, write, isSameShape);
        await session.run([DROP_FAILED_REJECTS]);
        await finish();
      },
      async keepRejects(): Promise<void> {
        await session.run([CREATE_FAILED_REJECTS]);
        await build.writeRejects(session);
        await finish();
      },
      placeOf: (record) => `the table ${PREFIXES.records}${record}`,
    };
  }

  /** What cannot be dropped now is dropped by the next run. */
  async function close(isStopped: boolean, isWritten: boolean): Promise<void> {
    if (isStopped) await connection?.cancel().catch(() => {});
    try {
      // In MySQL, dropping a table would commit the half of a load.
      await connection?.run('rollback');
      // A schema that has had no load is left as it was found.
      if (isFirstRun && !isWritten && !isStopped) await serverAuditing(kind, place)(dropAudit);
      if (connection && swap?.leavesScratch) await dropScratch(connection, kind);
    } catch {
      // The connection may be lost, and the run's own failure is the one to tell.
    }
    await Promise.allSettled([connection?.close(), before?.close()]);
  }
  const closeOnce = (isStopped: boolean, isWritten = false): Promise<void> => {
    closing ??= close(isStopped, isWritten);
    return closing;
  };
  return {
    shown,
    files: [],
    open,
    close: (isWritten) => closeOnce(false, isWritten),
    stop: () => closeOnce(true),
  };
}

function dropAudit({ run }: Pick<Session, 'run'>): Promise<void> {
  return run(AUDIT_RECORDS.map((record) => ({ kind: 'drop-table', table: recordTable(record) })));
}

/** A table that differs in case alone is another table, unless the server says otherwise. */
async function holds(name: string, earlier: TextSource, held: HeldTarget): Promise<boolean> {
  for (const table of earlier.tables.filter((it) => sameName(it, name))) {
    if (await held.hasRows(targetTable(table))) return true;
  }
  return false;
}

async function dropScratch(connection: LoadConnection, { dialect }: ServerKind): Promise<void> {
  const scratch = (await connection.tables()).filter(({ name }) => isScratch(name));
  for (const kind of ['view', 'table']) {
    const names = scratch
      .filter(({ isView }) => isView === (kind === 'view'))
      .map(({ name }) => [connection.schema, name].map(dialect.quoted).join('.'));
    // One statement for all, since they may depend on each other.
    if (names.length > 0) await connection.run(`drop ${kind} ${names.join(', ')}`);
  }
}
