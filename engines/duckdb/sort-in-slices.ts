import { chunk } from 'es-toolkit/array';
import { quoteIdentifier } from '../dialects/quote.ts';
import type { DuckDb } from './duckdb.ts';

// DuckDB's sort spills, but as it merges it holds 122,880 rows for each thread, however long they
// are. So long rows are divided by their sort key into slices, each of which is sorted in memory.

/** A sort, taken apart. */
export interface Sorting {
  /** The rows in any order, with the `columns` and those of `order`. */
  readonly unsorted: string;
  readonly columns: readonly string[];
  /** Nulls come last. */
  readonly order: readonly { readonly column: string; readonly isDescending: boolean }[];
}

const [UNSORTED, SORTED] = ['_warren_unsorted', '_warren_sorted'];
const [KEY, BYTES] = ['_warren_key', '_warren_bytes'];
/** A term that orders nothing. Without a text among its terms, a short key would be a number. */
const AS_BYTES = `'', 'asc nulls last'`;
/** Of the memory. Beside a slice, it holds the 2,048 rows that are being read. */
const SLICE_SHARE = 1 / 5;
/** What DuckDB needs for a text beside its characters. */
const CELL_BYTES = 16;
/** Slices are told apart by so many bytes of the key, since that may hold the long text too. */
const PREFIX_BYTES = 256;
/** Each is a pass over the rows, so more slices are first divided into this many parts. */
const MOST_PASSES = 8;

/** The keys from one prefix, in hexadecimal, to below another or to the end. */
interface Slice {
  readonly from: string;
  readonly below?: string;
}

/** Gives `use` a query of the rows in their order. `bytes` is the memory that DuckDB has. */
export async function withSortedRows<Result>(
  db: DuckDb,
  sorting: Sorting,
  bytes: number,
  use: (query: string) => Promise<Result>,
): Promise<Result> {
  await db.run(`create or replace temp table ${UNSORTED} as ${withKeys(sorting)}`);
  await db.run(`create or replace temp table ${SORTED} as
    select * exclude (${KEY}, ${BYTES}) from ${UNSORTED} limit 0`);
  await moveSorted(db, UNSORTED, await slicesOf(db, Math.ceil(bytes * SLICE_SHARE)));
  const result = await use(`from ${SORTED}`);
  await db.run(`drop table ${SORTED}`);
  return result;
}

function withKeys({ unsorted, columns, order }: Sorting): string {
  const names = columns.map(quoteIdentifier);
  const terms = order.map(
    ({ column, isDescending }) =>
      `${quoteIdentifier(column)}, '${isDescending ? 'desc' : 'asc'} nulls last'`,
  );
  const lengths = names.map((name) => `strlen(cast(${name} as varchar))`);
  return `
    select ${names.join(', ')}, create_sort_key(${[...terms, AS_BYTES].join(', ')}) as ${KEY},
      list_sum([${CELL_BYTES * names.length}, ${lengths.join(', ')}]) as ${BYTES}
    from (${unsorted})`;
}

async function slicesOf(db: DuckDb, sliceBytes: number): Promise<Slice[]> {
  const starts = await db.query<{ start: string }>(`
    select hex(min(prefix)) as start
    from (
      select prefix, sum(size) over (order by prefix) // ${sliceBytes} as slice
      from (
        select ${KEY}[:${PREFIX_BYTES}] as prefix, ${BYTES} + octet_length(${KEY}) as size
        from ${UNSORTED}
      )
    )
    group by slice order by slice`);
  return starts.map(({ start }, at) => ({ from: start, below: starts[at + 1]?.start }));
}

/** Appends the table's rows to `SORTED`, and drops it. */
async function moveSorted(db: DuckDb, table: string, slices: readonly Slice[]): Promise<void> {
  for (const part of chunk(slices, Math.max(1, Math.ceil(slices.length / MOST_PASSES)))) {
    const rows = `from ${table} where ${isWithin(part)}`;
    if (part.length === 1) {
      await db.run(`insert into ${SORTED}
        select * exclude (${KEY}, ${BYTES}) ${rows} order by ${KEY}`);
    } else {
      await db.run(`create or replace temp table ${table}_part as ${rows}`);
      await moveSorted(db, `${table}_part`, part);
    }
  }
  await db.run(`drop table ${table}`);
}

function isWithin(slices: readonly Slice[]): string {
  const [from, below] = [slices.at(0)?.from, slices.at(-1)?.below];
  return `${KEY} >= from_hex('${from}')${below ? ` and ${KEY} < from_hex('${below}')` : ''}`;
}
