import { listOf } from './values.ts';

// Source tables of any shape. Each has a text `id` in no order, and columns of these kinds.

interface TypedColumn {
  readonly name: string;
  /** As a target model, DuckDB and PostgreSQL all spell it. */
  readonly type: string;
  /** SQL for its value, given SQL for a random whole number. */
  value(random: string): string;
}

export interface TypedTable {
  readonly name: string;
  readonly rows: number;
  readonly columns: readonly TypedColumn[];
}

type Kind = Omit<TypedColumn, 'name'>;

const SENTENCE = 'The patient reports "mild" pain, and sleeps well.';

const MIXED: Readonly<Record<string, Kind>> = {
  code: { type: 'varchar(10)', value: (random) => `'K' || ${random} % 400` },
  score: { type: 'integer', value: (random) => `${random} % 100` },
  day: { type: 'date', value: (random) => `date '2019-01-01' + (${random} % 1826)::integer` },
  result: { type: 'float', value: (random) => `${random} % 50000 / 100` },
  remark: { type: 'varchar(50)', value: (random) => `'seen, room ' || ${random} % 5000` },
  moment: {
    type: 'timestamp',
    value: (random) => `timestamp '2019-01-01' + to_seconds(${random} % 150000000)`,
  },
};

/** From 1 to 7 kB, with quotes and line breaks. */
export const NOTE: TypedColumn = {
  name: 'note',
  type: 'text',
  value: (random) =>
    `repeat('${SENTENCE} ' || md5((${random})::varchar) || chr(10), 12 + ${random} % 72)`,
};

export function mixedTypes(count: number): TypedColumn[] {
  const rounds = listOf(Math.ceil(count / Object.keys(MIXED).length), (round) =>
    Object.entries(MIXED).map(([kind, column]) => ({ ...column, name: `${kind}_${round + 1}` })),
  );
  return rounds.flat().slice(0, count);
}

/** The column with another value, given as SQL, in this many of a hundred rows. */
export function sometimes(column: TypedColumn, percent: number, other: string): TypedColumn {
  return {
    ...column,
    value: (random) =>
      `if(${random} // 7 % 100 < ${percent}, ${other}, (${column.value(random)})::varchar)`,
  };
}

export function rowsSql({ rows, columns }: TypedTable): string {
  const values = columns.map(
    ({ name, value }) => `${value(`(hash(range, '${name}') >> 1)::bigint`)} as ${name}`,
  );
  return `select 'V' || hash(range) as id, ${values.join(', ')} from range(${rows})`;
}

/** Copies each table into one of its name, with ids for its keys. */
export function copyingSpec(tables: readonly TypedTable[]): string {
  const targets = tables.map(({ name, columns }) => ({
    name,
    fields: [
      { name: 'row_id', type: 'integer', primaryKey: true },
      ...columns.map((column) => ({ name: column.name, type: column.type })),
    ],
  }));
  const mappings = tables.map(({ name, columns }) => ({
    from: `${name}.csv`,
    to: name,
    key: 'id',
    fields: Object.fromEntries(columns.map((column) => [column.name, column.name])),
  }));
  // JSON is YAML.
  const spec = { version: 1, target: { name: 'copies', tables: targets }, mappings };
  return JSON.stringify(spec, null, 1);
}
