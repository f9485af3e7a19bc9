import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import type { QueryOptions, QueryResult } from 'mysql2';
import { Failure } from '../../spec/failure.ts';
import { backticked, quoteIdentifier, quoteLiteral } from '../dialects/quote.ts';
import { withPrivateFile } from '../duckdb/private-file.ts';
import { copyRows } from '../duckdb/write-csv.ts';
import type { Transfer } from '../load-connection.ts';

type Send = (options: QueryOptions) => Promise<QueryResult>;

/** Well within the smallest packet that a server takes by default. */
const BATCH_CHARACTERS = 500_000;

/** Text as a literal that reads the same in every `sql_mode`. */
export function hexText(text: string): string {
  return `_utf8mb4 x'${Buffer.from(text).toString('hex')}'`;
}

/** With `load data`, or with inserts where the server takes no file, as MySQL 8 by default. */
export async function bulkLoad(transfer: Transfer, send: Send): Promise<number> {
  const { db, columns } = transfer;
  const values = columns.map(
    ({ name, isBoolean }) => quoteIdentifier(name) + (isBoolean ? '::integer' : ''),
  );
  const names = columns.map(({ name }) => backticked(name)).join(', ');
  const load = (await holds('@@local_infile', send)) ? loadFile : insertLines;
  return withPrivateFile(db, (path) => load({ ...transfer, values, names, path }, send));
}

async function holds(condition: string, send: Send): Promise<boolean> {
  const found = await send({ sql: `select 1 from dual where ${condition}` });
  return Array.isArray(found) && found.length > 0;
}

interface Prepared extends Transfer {
  /** Each column in DuckDB's SQL, and all of them in MySQL's. */
  readonly values: readonly string[];
  readonly names: string;
  readonly path: string;
}

async function loadFile(prepared: Prepared, send: Send): Promise<number> {
  const { db, rows, table, values, names, path } = prepared;
  const count = await copyRows(
    db,
    rows,
    (query) => `copy (select ${values.join(', ')} from (${query}))
    to ${quoteLiteral(path)} (format csv, header false, nullstr 'NULL', force_quote *)`,
  );
  const result = await send({
    sql: `load data local infile 'rows' into table ${table} character set utf8mb4
      fields terminated by ',' enclosed by '"' escaped by '' lines terminated by x'0a' (${names})`,
    // Whatever file the server names, it gets this one.
    infileStreamFactory: () => createReadStream(path),
  });
  // For a file of the client's, the server cuts values and skips rows with no more than a warning.
  if (!('warningStatus' in result) || result.affectedRows !== count || result.warningStatus > 0) {
    throw new Failure(
      `The server would not store every value of ${table} as it is. Check the model's types.`,
    );
  }
  return count;
}

async function insertLines(prepared: Prepared, send: Send): Promise<number> {
  const { db, rows, table, values, names, path } = prepared;
  const literals = values.map(
    (value) => `coalesce('_utf8mb4 x''' || hex(${value}::varchar) || '''', 'null')`,
  );
  const count = await copyRows(
    db,
    rows,
    (query) => `copy (select '(' || concat_ws(',', ${literals.join(', ')}) || ')' from (${query}))
    to ${quoteLiteral(path)} (format csv, header false, delimiter '|')`,
  );

  let batch = '';
  const insert = async (): Promise<void> => {
    if (!batch) return;
    const sql = `insert into ${table} (${names}) values ${batch.slice(1)}`;
    if (batch.length > BATCH_CHARACTERS) await requireOnePacket(sql, table, send);
    await send({ sql });
    batch = '';
  };
  for await (const tuple of createInterface({ input: createReadStream(path) })) {
    if (batch.length + tuple.length >= BATCH_CHARACTERS) await insert();
    batch += `,${tuple}`;
  }
  await insert();
  return count;
}

/** The server hangs up on a longer statement, often before its reason can be read. */
async function requireOnePacket(sql: string, table: string, send: Send): Promise<void> {
  // One more byte names the command.
  if (await holds(`${Buffer.byteLength(sql) + 1} < @@max_allowed_packet`, send)) return;
  throw new Failure(
    `A row of ${table} is too long for this server as an insert, which takes twice its size. ` +
      'Raise max_allowed_packet, or turn local_infile on.',
  );
}
