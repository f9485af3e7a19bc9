import { columnAt } from '../../engines/delimited/read-csv-sql.ts';
import type { DuckDb } from '../../engines/duckdb/duckdb.ts';
import { sideBySide } from '../../engines/duckdb/side-by-side.ts';
import { type Batch, fieldIn } from './batch.ts';

/** A table's rows on their way into a store. */
export interface Rows {
  /** Text columns named by `columnAt`. */
  readonly relation: string;
  readonly width: number;
  /** The number of its first field in the batch. */
  readonly firstField: number;
  /** An expression over the relation. Without one, each row is a person. */
  readonly person?: string;
}

/** Holds the rows of a batch while it is profiled. */
export interface RowStore extends Omit<Batch, 'threshold'> {
  /** Returns the number of rows. */
  add(db: DuckDb, rows: Rows): Promise<number>;
  remove(db: DuckDb, rows: Rows): Promise<void>;
  drop(): Promise<void>;
}

type Connections = readonly [DuckDb, ...DuckDb[]];

const ENOUGH_FOR_SHAPES = 4000;

/** One long table, which is grouped a column at a time, so that memory holds few hash tables. */
export function columnStore(connections: Connections): RowStore {
  const [db] = connections;
  let person = 'person';
  let people: Promise<number> | undefined;
  const everyNth = (hash: string, count: number): string =>
    `${hash} % ${Math.ceil(count / ENOUGH_FOR_SHAPES) || 1} = 0`;
  const countPeople = async (): Promise<number> => {
    if (person !== 'person') return 0;
    const [row] = await db.query<{ n: number }>(
      'select approx_count_distinct(person) n from sample',
    );
    return row?.n ?? 0;
  };
  const drop = async (): Promise<void> => void (await db.run('drop table if exists sample'));

  return {
    db,
    add: (on, rows) => {
      person = rows.person ? 'person' : 'hash(rowid)';
      const columns = [...columnsOf(rows), ...(rows.person ? [`${rows.person} as person`] : [])];
      return on
        .run(`create table sample as select ${columns.join(', ')} from ${rows.relation}`)
        .then(() => on.query<{ n: number }>('select count(*) as n from sample'))
        .then(([row]) => row?.n ?? 0);
    },
    remove: drop,
    drop,
    inParts: (fields, work) =>
      sideBySide(connections, fields, (field, on) => {
        const cells = `(select ${field} as field, ${columnAt(field)} as value, ${person} as person from sample)`;
        return work({ db: on, fields: [field], cells });
      }),
    sieve: async (distinct) => {
      if (distinct > ENOUGH_FOR_SHAPES) return everyNth('hash(value)', distinct);
      people ??= countPeople();
      return everyNth('person', await people);
    },
  };
}

/** Short tables, and wide ones, as one list of cells: a query per column would cost more than it. */
export async function cellStore([db]: Connections): Promise<RowStore> {
  await db.run('create table cells (field integer, value varchar, person ubigint)');
  return {
    db,
    add: async (on, rows) => {
      const { firstField, width, relation, person = 'hash(row_number() over ())' } = rows;
      const cells = await on.run(`insert into cells
        select unnest(range(${firstField}, ${firstField + width})), unnest(cells), person
        from (select [${columnsOf(rows).join(', ')}] as cells, ${person} as person from ${relation})`);
      return cells / width;
    },
    remove: async (on, { firstField, width }) => {
      await on.run(
        `delete from cells where field between ${firstField} and ${firstField + width - 1}`,
      );
    },
    drop: async () => void (await db.run('drop table cells')),
    inParts: async (fields, work) =>
      fields.length === 0
        ? []
        : [await work({ db, fields, cells: `(from cells where ${fieldIn(fields)})` })],
    sieve: async () => 'true',
  };
}

function columnsOf({ width }: Rows): string[] {
  return Array.from({ length: width }, (_, at) => columnAt(at));
}
