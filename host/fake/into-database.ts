import { openWriter } from '../../engines/open-writer.ts';
import type { NewRow, TableWriter } from '../../engines/table-writer.ts';
import { withClosing } from '../../engines/with-engine.ts';
import type { FakeTable } from '../../scanner/fake/column.ts';
import { Failure } from '../../spec/failure.ts';
import { withoutExtension } from '../../spec/profile/table-name.ts';
import type { ScanValues } from '../../spec/scan/catalogue.ts';

/** Well within the smallest packet that a MySQL server takes by default. */
const BATCH_CHARACTERS = 500_000;
const CHARACTERS_AROUND_CELL = 4;
const EXISTS = 'it already exists, and fake data replaces nothing. Choose another schema';

/** Makes a new table for each, and returns their names. It leaves all of them or none. */
export async function fakeIntoDatabase(
  tables: readonly FakeTable[],
  values: ScanValues,
  onRows: (table: string, count: number) => void,
): Promise<string[]> {
  const named = tables.map((table) => ({ ...table, name: withoutExtension(table.name) }));
  const writer = await openWriter(values);
  let writing: Promise<unknown> = Promise.resolve();
  // After Ctrl-C, the tables are dropped over this connection before it closes.
  const close = (): Promise<void> => writing.catch(() => {}).then(() => writer.close());
  await withClosing({ close }, (signal) => {
    writing = writeTables(writer, named, signal, onRows);
    return writing;
  });
  return named.map(({ name }) => name);
}

async function writeTables(
  writer: TableWriter,
  tables: readonly FakeTable[],
  signal: AbortSignal,
  onRows: (table: string, count: number) => void,
): Promise<void> {
  const made: string[] = [];
  let current = '';
  try {
    for (const { name } of tables) {
      current = name;
      if (await writer.hasTable(name)) throw new Failure(EXISTS);
    }
    for (const table of tables) {
      current = table.name;
      await writer.createTable(current, table.columns);
      made.push(current);
      for (const batch of batchesOf(table)) {
        signal.throwIfAborted();
        await writer.insertRows(current, table.columns, batch);
        onRows(current, batch.length);
      }
    }
  } catch (error) {
    const left: string[] = [];
    for (const name of made) await writer.dropTable(name).catch(() => left.push(name));
    // The server's words may be shown: all that they could quote is made up.
    const cause = (error instanceof Error ? error.message : String(error)).replace(/\.?$/, '.');
    const rest = left.length > 0 ? `Drop what it left: ${left.join(', ')}.` : 'No table was left.';
    throw new Failure(
      `Warren could not write the table ${current}: ${cause} ${made.length > 0 ? rest : ''}`.trim(),
    );
  }
}

function* batchesOf({ rows, columns }: FakeTable): Generator<NewRow[]> {
  for (let row = 0; row < rows; ) {
    const batch: NewRow[] = [];
    for (let characters = 0; row < rows && characters < BATCH_CHARACTERS; row++) {
      const cells = columns.map(({ cell }) => cell(row) || null);
      for (const cell of cells) characters += (cell?.length ?? 0) + CHARACTERS_AROUND_CELL;
      batch.push(cells);
    }
    yield batch;
  }
}
