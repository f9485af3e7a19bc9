import { hash } from 'node:crypto';
import type { DuckDb } from '../../engines/duckdb/duckdb.ts';
import { stageTable } from '../../generator/plan/staged-rows.ts';
import type { Query, Select, Statement, TableName } from '../../generator/plan/tree/nodes.ts';
import { tablesOf } from '../../generator/plan/tree/walk.ts';
import { withTables } from '../../generator/plan/tree/with-tables.ts';
import { keyOf } from '../../generator/plan/upkeep/kept-records.ts';
import { numberedByWindow } from '../../generator/sql/storing-numbered.ts';
import { groupsByKey } from '../../spec/group-by.ts';
import type { Session } from '../session.ts';

// A preview runs only the statements behind its rows, and only those that changed since the last.
// So each table is named after all that goes into it, and one that exists is never built again.

export interface Connection {
  readonly db: DuckDb;
  readonly session: Session;
}

export interface Node {
  readonly table: TableName;
  readonly inputs: readonly Node[];
  /** Whether it derives from the first rows of the previewed table. */
  readonly isOfSample: boolean;
  /** Whether it takes a pass over a large table. Then it is built in the background. */
  readonly isSlow: boolean;
  build(on: Connection): Promise<void>;
}

interface Graph {
  /** The query on the nodes' tables, and those nodes. */
  resolve(query: Select): { query: Select; inputs: Node[] };
}

interface Definition {
  readonly statements: readonly Statement[];
  /** The target tables that must be built from whole sources, since references look them up. */
  readonly parents: readonly string[];
  source(table: TableName, isWhole: boolean): Node;
}

export function contentName(content: unknown): TableName {
  const digest = hash('sha256', JSON.stringify(content));
  return { area: 'stage', name: `_${digest.slice(0, 24)}` };
}

export function tableGraph({ statements, parents, source }: Definition): Graph {
  const writers = groupsByKey(statements.filter(isStaging), ({ table }) => table.name);
  const nodes = new Map<string, Node>();

  function nodeOf(table: TableName, inWhole: boolean): Node {
    const isWhole = inWhole || belongsTo(parents, table);
    const key = `${isWhole} ${table.area} ${table.name}`;
    const node =
      nodes.get(key) ?? (table.area === 'source' ? source(table, isWhole) : staged(table, isWhole));
    nodes.set(key, node);
    return node;
  }

  function inputsOf(queries: readonly Query[], isWhole: boolean): Map<string, Node> {
    const tables = queries.flatMap(tablesOf).filter(isBuilt);
    return new Map(tables.map((table) => [keyOf(table), nodeOf(table, isWhole)]));
  }

  function staged(table: TableName, isWhole: boolean): Node {
    const own = (writers.get(table.name) ?? []).map(numberedByWindow);
    const found = inputsOf(
      own.flatMap((it) => ('query' in it ? it.query : [])),
      isWhole,
    );
    const bodies = own.map((it) => ({
      ...it,
      ...('query' in it && { query: onNodes(it.query, found) }),
      // A view would be computed again for each preview.
      kind: it.kind === 'view' ? 'store' : it.kind,
      comment: undefined,
    }));
    const name = contentName(bodies);
    const inputs = [...found.values()];
    const isOfSample = inputs.some((input) => input.isOfSample);
    return {
      table: name,
      inputs,
      isOfSample,
      isSlow: !isOfSample && inputs.some((input) => input.isSlow),
      // Each body is the statement that it was, or a `store` in place of a `view`.
      build: ({ session }) =>
        session.run(bodies.map((body) => ({ ...body, table: name }) as Statement)),
    };
  }

  return {
    resolve(query): ReturnType<Graph['resolve']> {
      const found = inputsOf([query], false);
      return { query: onNodes(query, found), inputs: [...found.values()] };
    },
  };
}

/** The nodes and all behind them, each after its inputs. It does not look behind one that `isDone`. */
export function nodesBehind(nodes: readonly Node[], isDone = (_: Node): boolean => false): Node[] {
  const found = new Set<Node>();
  const visit = (node: Node): void => {
    if (found.has(node) || isDone(node)) return;
    node.inputs.forEach(visit);
    found.add(node);
  };
  nodes.forEach(visit);
  return [...found];
}

/** Whether it is one of the steps of these target tables or mappings. */
export function belongsTo(targets: readonly string[], { area, name }: TableName): boolean {
  return area === 'stage' && targets.some((target) => name.startsWith(stageTable(target, '').name));
}

type Staging = Extract<Statement, { table: TableName }>;

/** Whether it makes or fills a staged table. */
export function isStaging(statement: Statement): statement is Staging {
  const kinds = ['create-table', 'store', 'view', 'insert', 'delete'];
  return kinds.includes(statement.kind) && 'table' in statement && statement.table.area === 'stage';
}

function isBuilt({ area }: TableName): boolean {
  return area === 'source' || area === 'stage';
}

function onNodes<Rows extends Query>(query: Rows, nodes: ReadonlyMap<string, Node>): Rows {
  return withTables(query, (table) => nodes.get(keyOf(table))?.table);
}
