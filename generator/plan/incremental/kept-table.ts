import { namesOf } from '../../../spec/names/named.ts';
import type { TargetTable } from '../../../spec/target/target-model.ts';
import type { StagedMapping } from '../mappings/plan-mapping.ts';
import type { RecordTable } from '../plan.ts';
import { stageTable } from '../staged-rows.ts';
import type {
  ColumnDefinition,
  Join,
  Query,
  Scalar,
  Select,
  SentTable,
  Statement,
  TableName,
} from '../tree/nodes.ts';
import { all, column, isNotNull, passOn } from '../tree/scalars.ts';
import { targetTable } from '../tree/tables.ts';
import { askTarget } from '../upkeep/changes.ts';
import { type IncrementalMapping, linkOf, originsRecord } from './memory.ts';

export type StagedIncremental = StagedMapping & { readonly feed: IncrementalMapping };

/** An incremental table, and the statements that work out its changes, as they are planned. */
export class KeptTable {
  readonly target: TargetTable;
  readonly mappings: readonly [StagedIncremental, ...StagedIncremental[]];
  readonly link: readonly ColumnDefinition[];
  readonly origins: RecordTable;
  #statements: Statement[] = [];

  constructor(mappings: readonly [StagedIncremental, ...StagedIncremental[]]) {
    const [{ feed }] = mappings;
    this.target = feed.target;
    this.mappings = mappings;
    this.link = linkOf(feed);
    this.origins = originsRecord(feed);
  }

  /** Those that were added since the last call. */
  take(): Statement[] {
    return this.#statements.splice(0);
  }

  add(...statements: readonly Statement[]): void {
    this.#statements.push(...statements);
  }

  store(role: string, query: Query, comment?: string): TableName {
    return this.#stage('store', role, query, comment);
  }

  view(role: string, query: Query, comment?: string): TableName {
    return this.#stage('view', role, query, comment);
  }

  /** Some columns of a staged table, fit to travel. */
  sent(
    role: string,
    columns: readonly ColumnDefinition[],
    table: TableName,
    more: Partial<Select> = {},
  ): SentTable {
    return { table: this.view(role, rowsOf(table, namesOf(columns), more)), columns };
  }

  /** Of the origins that have a row, each once. */
  linksOf(role: string, origins: TableName): SentTable {
    return this.sent(role, this.link, origins, { distinct: true, where: this.hasRow(OWN) });
  }

  /** Of the table as the last run left it. */
  keptRows(fields: readonly ColumnDefinition[], more: Partial<Select>): Select {
    return rowsOf(targetTable(this.target.name), namesOf(fields), more);
  }

  hasRow(origin?: string): Scalar {
    return all(...this.link.map(({ name }) => isNotNull(column(name, origin))));
  }

  ask(
    role: string,
    columns: readonly ColumnDefinition[],
    query: Query,
    sent: readonly SentTable[],
  ): TableName {
    const table = stageTable(this.target.name, role);
    this.add(askTarget({ table, columns }, query, sent));
    return table;
  }

  #stage(kind: 'store' | 'view', role: string, query: Query, comment?: string): TableName {
    const table = stageTable(this.target.name, role);
    this.add({ kind, table, query, comment });
    return table;
  }
}

/** The two sides of a join. */
export const OWN = '_own';
export const OTHER = '_other';

export function rowsOf(
  table: TableName,
  names: readonly string[],
  more: Partial<Select> = {},
): Select {
  return { kind: 'select', columns: passOn(names, OWN), from: { table, as: OWN }, ...more };
}

export function joined(kind: Exclude<Join['kind'], 'cross'>, table: TableName, on: Scalar): Join {
  return { kind, input: { table, as: OTHER }, on };
}
