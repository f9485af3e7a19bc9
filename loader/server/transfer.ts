import type { Plan } from '../../generator/plan/plan.ts';
import { keptRecord, recordColumns, stagedColumns } from '../../generator/plan/records.ts';
import type { Scalar, SentTable, Statement } from '../../generator/plan/tree/nodes.ts';
import { call, column, text } from '../../generator/plan/tree/scalars.ts';
import { isInTarget } from '../../generator/plan/tree/tables.ts';
import { columnNamesOf, tablesReadBy } from '../../generator/plan/tree/walk.ts';
import { keyOf, OWNER } from '../../generator/plan/upkeep/kept-records.ts';
import { needsShapes } from '../../generator/plan/upkeep/shapes.ts';
import { makeViews, type Writing } from '../../generator/plan/upkeep/writing.ts';
import { printCommands, printJoinIndexes } from '../../generator/sql/print-statement.ts';
import { neededPreamble } from '../../generator/sql/scripts/script.ts';
import { Failure } from '../../spec/failure.ts';
import { namesOf } from '../../spec/names/named.ts';
import { duckDbSession, querySql, TARGET_DATABASE } from '../duckdb-session.ts';
import { FAILED_REJECTS, STAGED_REJECTS } from '../failed-rejects.ts';
import type { Question, Session } from '../session.ts';
import { definitionsOf, wholeReads } from '../upkeep/earlier-reads.ts';
import type { HeldTarget } from '../upkeep/held-target.ts';
import { embeddedWorkplace, type Workplace } from '../workplace.ts';
import { allOf, fetchInto, type Link, send, sendStaged } from './exchange.ts';
import { PREFIXES } from './server-session.ts';

/** Where a load for a server is built, and how its rows then reach the server's tables. */
export interface Build {
  readonly workplace: Workplace;
  /** Makes readable what the builds read of the target. */
  bring?(plan: Plan): Promise<void>;
  /** Readies the staged tables that the changes read on the server. */
  sendAhead(writing: Writing): Promise<void>;
  changer(into: Session, writing: Writing): Session['change'];
  writeRejects(into: Session): Promise<unknown>;
}

const KEY_MAP = keyOf(keptRecord('key_map'));

/** Builds on DuckDB, with copies of what it reads of the target, and sends the result in bulk. */
export async function buildEmbedded(link: Link, plan: Plan, held: HeldTarget): Promise<Build> {
  const { db } = link;
  await db.run(`attach ':memory:' as ${TARGET_DATABASE}`);
  const local = await embeddedWorkplace(db);
  await local.session.run(plan.prepare);

  await setUpServer(link, plan);

  async function fetch(each: SentTable, where?: Scalar): Promise<void> {
    const fields = await held.fieldsOf(each.table);
    if (!fields) return;
    if (each.table.area === 'records' && namesOf(each.columns).some((it) => !fields.includes(it))) {
      const name = PREFIXES.records + each.table.name;
      throw new Failure(`${name} is not as Warren left it. Restore it.`);
    }
    const there = { ...each, columns: each.columns.filter(({ name }) => fields.includes(name)) };
    await local.session.run([{ kind: 'create-table', ...there, ifExists: 'replace' }]);
    await fetchInto(link, { ...allOf(there), where }, there);
  }
  await fetch({ table: keptRecord('ledger'), columns: recordColumns('ledger') });

  const session = needsShapes(plan) ? await askingServer(link, local.session) : local.session;
  return {
    workplace: { ...local, session },
    async bring(fitted): Promise<void> {
      const read = new Set(fitted.tables.flatMap(wholeReads).map(keyOf));
      const unasked = fitted.tables
        .filter((it) => !it.upkeep?.isPartial || wholeReads(it).map(keyOf).includes(KEY_MAP))
        .map(({ name }) => text(name));
      const ofOthers = call('in', column(OWNER), ...unasked);
      for (const [key, each] of definitionsOf(fitted)) {
        if (read.has(key)) await fetch(each, key === KEY_MAP ? ofOthers : undefined);
      }
    },
    async sendAhead({ tables, changes }): Promise<void> {
      const read = new Set(
        changes
          .filter((it) => !isCopy(it))
          .flatMap(tablesReadBy)
          .map(keyOf),
      );
      for (const sent of tables.flatMap(({ upkeep }) => upkeep?.sent ?? [])) {
        if (read.delete(keyOf(sent.table))) await sendStaged(link, sent);
      }
      const indexes = printJoinIndexes(
        changes.filter((it) => !isCopy(it)),
        link.session.printer,
      );
      for (const index of indexes) await link.connection.run(index);
    },
    changer(into, writing): Session['change'] {
      const definitions = definitionsOf(writing);
      return (statement) => {
        if (!isCopy(statement)) return into.change(statement);
        const all = definitions.get(keyOf(statement.table))?.columns ?? [];
        const columns = columnNamesOf(statement.query).flatMap((name) =>
          all.filter((each) => each.name === name),
        );
        return send(
          { ...link, session: into },
          querySql(statement.query),
          statement.table,
          columns,
        );
      };
    },
    writeRejects: (into) =>
      send(
        { ...link, session: into },
        querySql(STAGED_REJECTS),
        FAILED_REJECTS,
        stagedColumns('rejects'),
      ),
  };
}

/** The settings and routines for what the server works out itself. Most loads leave it nothing. */
async function setUpServer({ connection, session }: Link, plan: Plan): Promise<void> {
  if (!needsShapes(plan)) return;
  const { printer } = session;
  const statements = plan.tables.flatMap(({ build, upkeep }) => [
    ...build.filter((each) => 'inTarget' in each),
    ...(upkeep?.apply ?? []).filter((each) => !isCopy(each)),
  ]);
  const sql = [...statements, ...makeViews(plan)].flatMap((each) => printCommands(each, printer));
  for (const command of neededPreamble(printer.dialect.preamble, sql.join())) {
    await connection.run(command);
  }
}

/** An insert of staged rows alone needs no staged table on the server. */
function isCopy(statement: Statement): statement is Statement & { kind: 'insert' } {
  const reads = tablesReadBy(statement).filter(({ area }) => area);
  return statement.kind === 'insert' && reads.length > 0 && !reads.some(isInTarget);
}

/** Leaves what `askTarget` asks to the server, one question at a time. */
async function askingServer(link: Link, session: Session): Promise<Session> {
  // A connection of its own, so that no build waits while the server works.
  const own = { ...link, db: await link.db.connect() };
  const local = await duckDbSession(own.db);
  let last: Promise<void> = Promise.resolve();
  const ask = ({ table, query, inTarget: { columns, sent } }: Question): Promise<void> => {
    last = last.then(async () => {
      await local.run([{ kind: 'create-table', table, columns, ifExists: 'replace' }]);
      for (const each of sent) await sendStaged(own, each);
      await fetchInto(own, query, { table, columns });
    });
    return last;
  };
  return {
    ...session,
    ask,
    async run(statements): Promise<void> {
      for (const each of statements) await ('inTarget' in each ? ask(each) : session.run([each]));
    },
  };
}
