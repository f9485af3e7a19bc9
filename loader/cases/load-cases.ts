import { DUCKDB } from '../../engines/dialects/duckdb/duckdb-dialect.ts';
import { quoteIdentifier, quoteLiteral } from '../../engines/dialects/quote.ts';
import { type DuckDb, withDuckDb } from '../../engines/duckdb/duckdb.ts';
import { safeFailure } from '../../engines/duckdb/safe-failure.ts';
import type { Plan, PlannedSource } from '../../generator/plan/plan.ts';
import { stagedRecord } from '../../generator/plan/records.ts';
import type { Statement } from '../../generator/plan/tree/nodes.ts';
import { fitToEarlier, NOTHING_EARLIER } from '../../generator/plan/upkeep/earlier.ts';
import type { Row, Tables } from '../../spec/cases/test-case.ts';
import { groupsByKey } from '../../spec/group-by.ts';
import { furtherConnections, lockDown } from '../duckdb-session.ts';
import { type LedgerEntry, type LedgerLine, ledgerEntries } from '../ledger-entry.ts';
import { StatementQueue } from '../statement-queue.ts';
import { requireVocabulary, type Vocabulary, vocabularyTablesOf } from '../vocabulary.ts';
import { CASE, caseTableSql, SideBySide } from './side-by-side.ts';

/** What a load of one case's rows, and of nothing else, gives. */
export interface CaseLoad {
  readonly loaded: Tables;
  readonly ledger: readonly LedgerEntry[];
}

type Numbered<Content> = Content & { readonly [CASE]: number | string };

/** Runs the plan on each of the sources. Their rows have every field that it reads. */
export function loadCases(
  planned: Plan,
  sources: readonly Tables[],
  vocabulary: Vocabulary | undefined,
  onProgress?: (step: string) => void,
): Promise<CaseLoad[]> {
  const plan = fitToEarlier(planned, NOTHING_EARLIER);
  const build = plan.tables.flatMap((table) => table.build);
  const lookups = vocabularyTablesOf(build);
  requireVocabulary(vocabulary, lookups);
  const work = async (db: DuckDb): Promise<CaseLoad[]> => {
    for (const name of lookups) {
      const onImporting = (): void =>
        onProgress?.(`Importing ${name}, which later runs will reuse`);
      await vocabulary?.provide(db, name, caseTableSql({ area: 'vocabulary', name }), onImporting);
    }
    const connections = [db, ...(await furtherConnections(db))];
    for (const connection of connections) await connection.run(DUCKDB.preamble.join(';\n'));
    const queue = new StatementQueue(connections);
    await lockDown(db, []);
    const cases = new SideBySide(queue, sources.length);
    for (const source of plan.sources) cases.store(source.table, sourceRows(source, sources));
    for (const statement of [...plan.prepare, ...build]) {
      if (!keepsRejects(statement)) cases.run(statement);
    }
    return finish(queue, cases, plan, sources.length);
  };
  return withDuckDb(work).catch((error) => {
    throw safeFailure(error, 'The test cases could not be loaded');
  });
}

/** The ledger says why a row was rejected, and the case has the row itself. */
function keepsRejects(statement: Statement): boolean {
  const rejects = caseTableSql(stagedRecord('rejects'));
  return statement.kind === 'insert' && caseTableSql(statement.table) === rejects;
}

/** `rowid` stands in for DuckDB's own, which would count through all cases. */
function sourceRows({ name, columns }: PlannedSource, sources: readonly Tables[]): string {
  const fields = [...columns.keys()];
  const rows = sources.flatMap((tables, number) =>
    (tables.get(name) ?? []).map((row, place) => ({
      number,
      place,
      cells: fields.map((field) => row[field] || null),
    })),
  );
  const shape = '[{"number": "bigint", "place": "bigint", "cells": ["varchar"]}]';
  const cells = [...columns.values()].map(
    (column, index) => `, cells[${index + 1}] as ${quoteIdentifier(column)}`,
  );
  return `
    select number as ${CASE}, place as rowid ${cells.join('')}
    from (select unnest(from_json(${quoteLiteral(JSON.stringify(rows))}, '${shape}'), max_depth := 2))`;
}

/** Runs what is queued, and reads the results. */
async function finish(
  queue: StatementQueue<DuckDb>,
  cases: SideBySide,
  plan: Plan,
  count: number,
): Promise<CaseLoad[]> {
  const byCase = <Content>(rows: Numbered<Content>[]): Map<number, Content[]> =>
    groupsByKey(rows, (row) => Number(row[CASE]));

  const tables = new Map<string, Map<number, Row[]>>();
  for (const { name, whole, ...table } of plan.tables) {
    const rows = whole ?? table.rows;
    cases.read<Numbered<Row>>(
      { ...rows, orderBy: undefined },
      (all) => `select columns(*)::varchar from (${all}) order by all`,
      (found) => tables.set(name, byCase(found)),
    );
  }
  const ledger = stagedRecord('ledger');
  let lines = new Map<number, LedgerLine[]>();
  queue.add({ reads: [caseTableSql(ledger)] }, async (db) => {
    lines = byCase(await db.query<Numbered<LedgerLine>>(`from ${caseTableSql(ledger)}`));
  });
  await queue.finish();

  return Array.from({ length: count }, (_, number) => ({
    loaded: new Map([...tables].map(([name, rows]) => [name, rows.get(number) ?? []])),
    ledger: ledgerEntries(lines.get(number) ?? []),
  }));
}
