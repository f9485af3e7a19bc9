import type { DuckDb } from '../../engines/duckdb/duckdb.ts';
import type { Engine, TableEntry } from '../../engines/engine.ts';
import { oneAtATime } from '../../engines/one-at-a-time.ts';
import { tableFailure } from '../../engines/table-failure.ts';
import { needsParent, possibleParents } from '../../spec/disclosure/person-key.ts';
import { ConnectionFailure, Failure } from '../../spec/failure.ts';
import { didYouMean } from '../../spec/names/did-you-mean.ts';
import type { ScanSettings } from '../../spec/scan/scan-settings.ts';
import { isServer } from '../../spec/scan/source-types.ts';
import { tablesInPlace } from '../in-database/tables-in-place.ts';
import { chooseTables } from '../tables/choose-tables.ts';
import {
  isReadable,
  type SourceTable,
  type TableSource,
  type UnreadableTable,
} from '../tables/source-table.ts';
import { FIRST_ROWS, readFirstRows } from './first-rows.ts';
import { holderOf } from './hold-rows.ts';
import { type EngineTable, readTable } from './read-table.ts';

type OnOpening = (table: string) => void;

const USUAL_CELL_BYTES = 10;

export async function engineSource(
  engine: Engine,
  { source, tables: names, policy, scansValues, isInDatabase }: ScanSettings,
): Promise<TableSource> {
  const all = await engine.listTables();
  const { chosen, others } = chooseTables(all, names, (name) => ({ name }));
  if (chosen.length === 0) {
    throw new Failure(
      all.length === 0
        ? `${source.path || 'The source'} has no ${source.type.name} tables that you may read.`
        : 'No table matches TABLES_TO_SCAN.',
    );
  }
  const shared = { engine, isOnServer: isServer(source.type), inTurn: oneAtATime() };
  const inPlace = isInDatabase ? await tablesInPlace(shared) : undefined;
  const listed = new Set(all);
  let isAnyLost = false;

  async function inspect(
    entry: TableEntry,
    withRowsFrom: DuckDb | false,
  ): Promise<SourceTable | UnreadableTable> {
    const { name } = entry;
    try {
      if (!listed.has(entry)) throw noSuchTable(name, all);
      let rows: number | undefined;
      const countRows = async (): Promise<number> => {
        rows ??= await engine.countRows(name);
        return rows;
      };
      const table = { ...shared, entry, countRows, schema: await engine.describe(name) };
      const firstRows = withRowsFrom
        ? await (inPlace?.firstValues(table) ?? readFirstRows(withRowsFrom, table))
        : undefined;
      return { ...(await sourceTable(table, firstRows)), ...inPlace?.reading(table) };
    } catch (error) {
      isAnyLost ||= error instanceof ConnectionFailure;
      return { name, failure: tableFailure(error, name).message };
    }
  }

  async function inspectEach(
    entries: readonly TableEntry[],
    withRowsFrom: DuckDb | false,
    onOpening: OnOpening,
  ): Promise<(SourceTable | UnreadableTable)[]> {
    const found = [];
    for (const entry of entries) {
      onOpening(entry.name);
      found.push(await inspect(entry, withRowsFrom));
    }
    return found;
  }

  // A table that was not chosen may be vast, or billed by the query: it is read only if it matters.
  async function inspectOthers(
    db: DuckDb,
    tables: SourceTable[],
    onOpening: OnOpening,
  ): Promise<SourceTable[]> {
    const { personKeys, withhold, reveal, publicTables } = policy;
    const lacking = tables.filter((table) => scansValues && needsParent(table, personKeys));
    const patterns = [withhold, reveal, publicTables, personKeys === 'none' ? [] : personKeys];
    if (lacking.length === 0 && patterns.flat().length === 0) return [];

    const described = (await inspectEach(others, false, onOpening)).filter(isReadable);
    const parents = possibleParents(lacking, [...tables, ...described]);
    const toRead = others.filter(({ name }) => parents.has(name));
    const read = (await inspectEach(toRead, db, onOpening)).filter(isReadable);
    return [...read, ...described.filter(({ name }) => !parents.has(name))];
  }

  return {
    chosen,
    inspect: async (db, onOpening) => {
      const tables = await inspectEach(chosen, scansValues && db, onOpening);
      const parents = await inspectOthers(db, tables.filter(isReadable), onOpening);
      // Without its parent a table would count visits for people, and disclose more than it should.
      const isInDoubt = (table: SourceTable | UnreadableTable): boolean =>
        isAnyLost && isReadable(table) && needsParent(table, policy.personKeys);
      return { tables: tables.map((it) => (isInDoubt(it) ? parentLost(it) : it)), others: parents };
    },
  };
}

/** There are no `firstRows` where no values are wanted. */
async function sourceTable(table: EngineTable, firstRows?: string[][]): Promise<SourceTable> {
  const { entry, schema, inTurn, countRows } = table;
  const { name } = entry;
  const isWhole = firstRows !== undefined && firstRows.length < FIRST_ROWS;
  const rows = isWhole ? firstRows.length : await expectedRowsOf(table);
  return {
    name,
    schema,
    width: schema.columns.length,
    firstRows: firstRows ?? [],
    isCommaSeparated: true,
    fields: schema.columns.map((column) => column.name),
    foreignKeys: schema.foreignKeys,
    expectedRows: rows,
    hold: firstRows && holderOf(table, firstRows, { rows, isWhole }),
    count: () =>
      inTurn(countRows).catch((error) => {
        throw tableFailure(error, name);
      }),
    read: (db, wanted, use) => readTable(db, table, wanted, use),
  };
}

async function expectedRowsOf(table: EngineTable): Promise<number> {
  const { engine, entry, schema, isOnServer, countRows } = table;
  // A file that Warren reads itself states its rows, or has been read to be described.
  if (!isOnServer && !engine.withRelation) return countRows();
  const bytes = entry.bytes || Number.POSITIVE_INFINITY;
  return entry.estimatedRows || bytes / (USUAL_CELL_BYTES * schema.columns.length);
}

function parentLost({ name }: { readonly name: string }): UnreadableTable {
  return { name, failure: `${name}: The connection was lost while its people were looked for.` };
}

function noSuchTable(name: string, all: readonly TableEntry[]): Failure {
  const hint = didYouMean(
    name,
    all.map((table) => table.name),
  );
  return new Failure(`The source has no table ${name}.${hint || ' Check TABLES_TO_SCAN.'}`);
}
