import { type DuckDb, openDuckDb } from '../../engines/duckdb/duckdb.ts';
import { vocabularyColumns } from '../../engines/vocabulary/vocabulary-tables.ts';
import type { Plan } from '../../generator/plan/plan.ts';
import type { Select, Statement, TableName } from '../../generator/plan/tree/nodes.ts';
import { NOTHING_EARLIER, standInsFor } from '../../generator/plan/upkeep/earlier.ts';
import { queryReading, statementReading } from '../../generator/plan/upkeep/stand-ins.ts';
import { attachStandIn, duckDbSession, lockDown, tableSql } from '../duckdb-session.ts';
import type { MatchedSource } from '../source/match-sources.ts';
import type { TextSource } from '../source/text-source.ts';
import { type Vocabulary, vocabularyTablesOf } from '../vocabulary.ts';
import { type Head, headNode, readHead, SAMPLE_ROWS, wholeNode } from './source-nodes.ts';
import { type Connection, type Node, tableGraph } from './table-graph.ts';
import { type TextRecord, textRows } from './text-rows.ts';
import { WarmTables } from './warm-tables.ts';

export interface Question {
  readonly plan: Plan;
  readonly sources: readonly MatchedSource[];
  /** Those of the plan's statements that may be needed, in their order. */
  readonly statements: readonly Statement[];
  /** The source tables whose first rows are previewed. Without any, all are read that way. */
  readonly sampled: readonly string[];
  /** The target tables that those rows may refer to. */
  readonly parents: readonly string[];
  readonly queries: readonly Select[];
}

export interface Answer {
  /** For each query. */
  readonly results: readonly (readonly TextRecord[])[];
  /** The tables of which only the first rows were read, and how many. */
  readonly cut: ReadonlyMap<string, number>;
  /** Whether some of `cut` are still being read, for a later answer. */
  readonly isPartial: boolean;
}

/** A DuckDB that stays open from one preview to the next. Ask it one question at a time. */
export interface Previewer {
  answer(question: Question): Promise<Answer>;
  close(): Promise<void>;
}

/** A server may be far away, or bill by the row. */
const MOST_ROWS = { files: 5_000_000, server: 200_000 };

export async function openPreviewer(
  source: TextSource,
  vocabulary: Vocabulary | undefined,
): Promise<Previewer> {
  const { db, close } = await openDuckDb();
  const connect = async (own: DuckDb): Promise<Connection> => ({
    db: own,
    session: await duckDbSession(own),
  });
  const [front, back] = [await connect(db), await connect(await db.connect())];
  await attachStandIn(db);
  await lockDown(db, [...source.folders, ...(vocabulary?.folders ?? [])]);

  const mostRows = MOST_ROWS[source.server ? 'server' : 'files'];
  const warm = new WarmTables(front, back);
  const heads = new Map<string, Head>();
  const tooLong = new Set<string>();
  const provided = new Set<string>();
  let isPrepared = false;

  /** A table that the vocabulary lacks is empty, so that all else can still be seen. */
  async function provide(name: string): Promise<void> {
    const table: TableName = { area: 'vocabulary', name };
    if (vocabulary?.tables.has(name)) return vocabulary.provide(db, name, tableSql(table));
    const columns = vocabularyColumns(name);
    return front.session.run([{ kind: 'create-table', table, columns, ifExists: 'keep' }]);
  }

  async function bringInputs({ plan, sources, statements }: Question): Promise<void> {
    if (!isPrepared) await front.session.run(plan.prepare);
    isPrepared = true;
    for (const { table } of sources) {
      if (table && !heads.has(headKey(table))) heads.set(headKey(table), await readHead(db, table));
    }
    for (const name of vocabularyTablesOf(statements).filter((it) => !provided.has(it))) {
      await provide(name);
      provided.add(name);
    }
  }

  function resolve(question: Question, readsWhole: boolean): Resolved {
    const { sources, statements, sampled, parents, queries } = question;
    const cut = new Map<string, number>();
    const graph = tableGraph({
      statements,
      parents,
      source(table, isWhole): Node {
        const matched = sources.find((each) => each.source.table.name === table.name);
        if (!matched) throw new Error(`The plan has no source for ${table.name}.`);
        const { name } = matched.source;
        const head = matched.table && heads.get(headKey(matched.table));
        const isOfSample = !isWhole && sampled.includes(name);
        if (!matched.table || head?.isAll) return headNode(matched, head, isOfSample);
        if (readsWhole && !isOfSample) {
          if (tooLong.has(name)) cut.set(name, mostRows);
          return wholeNode(matched, matched.table, mostRows, () => tooLong.add(name));
        }
        if (!cut.has(name)) cut.set(name, SAMPLE_ROWS);
        return headNode(matched, head, isOfSample);
      },
    });
    const resolved = queries.map(graph.resolve);
    const inputs = resolved.flatMap((each) => each.inputs);
    return { queries: resolved.map(({ query }) => query), inputs, cut };
  }

  return {
    async answer(asked): Promise<Answer> {
      const question = asFirstLoad(asked);
      await bringInputs(question);
      const exact = resolve(question, question.sampled.length > 0);
      const isPartial = !warm.prepare(exact.inputs);
      const { queries, inputs, cut } = isPartial ? resolve(question, false) : exact;
      await warm.build(inputs);
      const results = [];
      for (const query of queries) results.push(await textRows(db, query));
      return { results, cut, isPartial };
    },
    async close(): Promise<void> {
      await warm.stop();
      close();
    },
  };
}

/** A preview has no target, so the kept tables are empty. */
function asFirstLoad(question: Question): Question {
  const empty = standInsFor(question.plan, NOTHING_EARLIER);
  return {
    ...question,
    statements: question.statements.map((each) => statementReading(each, empty)),
    queries: question.queries.map((each) => queryReading(each, empty)),
  };
}

interface Resolved extends Pick<Answer, 'cut'> {
  readonly queries: readonly Select[];
  readonly inputs: readonly Node[];
}

function headKey({ name, fields }: NonNullable<MatchedSource['table']>): string {
  return JSON.stringify([name, fields]);
}
