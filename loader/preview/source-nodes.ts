import { countRows } from '../../engines/duckdb/count-rows.ts';
import type { DuckDb } from '../../engines/duckdb/duckdb.ts';
import type { TableName } from '../../generator/plan/tree/nodes.ts';
import { tableSql } from '../duckdb-session.ts';
import { columnList } from '../source/import-source.ts';
import type { MatchedSource } from '../source/match-sources.ts';
import type { TextTable } from '../source/text-source.ts';
import { contentName, type Node } from './table-graph.ts';

export const SAMPLE_ROWS = 1000;

/** The first rows of a source table, with every field. */
export interface Head {
  readonly table: TableName;
  /** Whether the table has no more. */
  readonly isAll: boolean;
}

export async function readHead(db: DuckDb, source: TextTable): Promise<Head> {
  const table = contentName(['head', source.name, source.fields]);
  const fields = readableFields(source);
  const limit = SAMPLE_ROWS + 1;
  await source.read(db, { fields, limit }, (relation) =>
    db.run(`create or replace table ${tableSql(table)} as from ${relation} limit ${limit}`),
  );
  return { table, isAll: (await countRows(db, tableSql(table))) < limit };
}

/** The planned table, of its first rows. */
export function headNode(
  matched: MatchedSource,
  head: Head | undefined,
  isOfSample: boolean,
): Node {
  const from = head ? `from ${tableSql(head.table)} limit ${SAMPLE_ROWS}` : 'where false';
  const select = `select ${columnList(matched.columns)} ${from}`;
  const table = contentName(select);
  return {
    table,
    inputs: [],
    isOfSample,
    isSlow: false,
    build: async ({ db }) =>
      void (await db.run(`create or replace table ${tableSql(table)} as ${select}`)),
  };
}

/** The planned table, of up to `limit` rows. It has all fields, so that using another costs nothing. */
export function wholeNode(
  matched: MatchedSource,
  source: TextTable,
  limit: number,
  onCut: () => void,
): Node {
  const fields = readableFields(source);
  const planned = [...matched.columns];
  const taken = new Set(['rowid', ...planned.map(([name]) => name.toLowerCase())]);
  const others = fields.flatMap((at): [string, number][] => {
    const name = source.fields[at] ?? '';
    const isFree = name !== '' && !taken.has(name.toLowerCase()) && taken.add(name.toLowerCase());
    return isFree ? [[name, at]] : [];
  });
  const list = columnList([...planned, ...others].sort(([a], [b]) => (a < b ? -1 : 1)));
  const table = contentName(['whole', source.name, list]);
  const create = `create or replace table ${tableSql(table)} as select ${list}`;
  return {
    table,
    inputs: [],
    isOfSample: false,
    isSlow: true,
    async build({ db }): Promise<void> {
      await source.read(db, { fields, limit }, (rows) =>
        db.run(`${create} from ${rows} limit ${limit}`),
      );
      if ((await countRows(db, tableSql(table))) === limit) onCut();
    },
  };
}

function readableFields({ fields, columns }: TextTable): number[] {
  return [...fields.keys()].filter((at) => !columns?.[at]?.isBinary);
}
