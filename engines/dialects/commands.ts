import type { FieldType } from '../../spec/target/field-type.ts';
import { indent } from './layout.ts';
import type { Partitioning } from './partitioning.ts';

/** A query in two parts, since some databases put a statement's own words between them. */
export interface PrintedQuery {
  /** The `with` clause and a line break, or nothing. */
  readonly steps: string;
  readonly result: string;
}

/** The rows of a table that match a row of another input. */
export interface PrintedMatching {
  /** The `with` clause and a line break, where the database has one only at a statement's start. */
  readonly steps: string;
  readonly table: string;
  /** The table without its schema, as `on` and `set` call it. */
  readonly name: string;
  readonly from: string;
  readonly on: string;
  readonly set: readonly { readonly column: string; readonly value: string }[];
}

export interface PrintedKey {
  readonly name: string;
  readonly table: string;
  readonly columns: readonly { readonly name: string; readonly type: FieldType }[];
}

export interface ReplacedTable {
  readonly table: string;
  /** A table with the columns that it is to have. */
  readonly next: string;
  /** The column whose months are to divide it. */
  readonly partition?: string;
}

/** For a database that cannot undo a dropped table, but renames several in one step. */
export interface Swapping {
  /** A query with a `problem` for each thing that would break the swap of these tables. */
  obstacle(schema: string | undefined, names: readonly string[]): string;
  /** Turns the checks of foreign keys off and on again, for a database that cannot defer them. */
  readonly keyChecks: readonly [string, string];
  /** Each table exists, and goes by the name `old` until it is dropped. */
  swap(tables: readonly (ReplacedTable & { readonly old: string })[]): readonly string[];
}

/** Each takes SQL, and gives as many statements as the database needs for it. */
export interface Commands {
  /** `columns` is in brackets. */
  createTable(table: string, columns: string, ifMissing: boolean): readonly string[];
  /** If there is one. */
  dropTable(table: string): readonly string[];
  store(table: string, query: PrintedQuery): readonly string[];
  /** Otherwise a table of that name is dropped first. */
  readonly storeReplaces?: boolean;
  view(view: string, query: string): readonly string[];
  /** For a view that stays in the target, where that differs from a staged one. */
  lastingView?(view: string, query: string): readonly string[];
  dropView(view: string): readonly string[];
  /** `spare` names a table that may be made and dropped on the way. */
  insert(table: string, columns: string, query: PrintedQuery, spare: string): readonly string[];
  delete(table: string, condition: string, spare: string): readonly string[];
  update(rows: PrintedMatching): readonly string[];
  deleteMatching(rows: PrintedMatching): readonly string[];
  /** For a database that changes no row: gives the table the rows of a query that reads it. */
  rewrite?(table: string, query: string, spare: string): readonly string[];
  rename(table: string, to: { readonly name: string; readonly table: string }): readonly string[];
  index(key: PrintedKey): readonly string[];
  primaryKey(key: PrintedKey): readonly string[];
  /** `parent` is a table with its columns in brackets. */
  foreignKey(key: PrintedKey, parent: string): readonly string[];
  /**
   * Runs the commands for a key of a kept table unless it has that key. Without this, such a table
   * gets none.
   */
  keptKey?(
    kind: 'index' | 'primary-key' | 'foreign-key',
    key: PrintedKey,
    commands: readonly string[],
  ): readonly string[];
  /** Whether an index can have a `where`. */
  readonly indexesSomeRows?: boolean;
  /** Unless the table has it. Nothing, where the database cannot ask that. */
  addColumn(table: string, column: string, type: string): readonly string[];
  /** Tells the planner what a staged table now holds, where it would not find out in time. */
  analyze?(table: string): string;
  /** The same from a small sample, which will do for a table that lasts for one run. */
  analyzeRoughly?(table: string): readonly string[];
  /** For a database that is slow to join without an index. It may exist already. */
  indexForJoin?(table: string, column: string): string;
  /** Fails if the query has a row, with the text of its column `problem` where it can. */
  refuse(query: string): string;
  /**
   * Leaves each table empty, and without its keys and these indexes. What else it has, it keeps.
   * `views` are the load's own, which it may drop.
   */
  emptyTables?(
    tables: readonly ReplacedTable[],
    indexes: readonly string[],
    views: readonly string[],
  ): string;
  readonly swapping?: Swapping;
  readonly partitioning?: Partitioning;
  readonly begin: readonly string[];
  readonly commit: readonly string[];
  /** Whether a transaction also undoes the making and dropping of tables. */
  readonly undoesTables: boolean;
  /** Otherwise a staged view is stored as a table, so that it depends on no session and no other table. */
  readonly usesViews?: boolean;
  /** Whether a stored table keeps its query's order, so that `row position` numbers its rows. */
  readonly keepsOrder?: boolean;
}

export function keyColumns({ columns }: PrintedKey): string {
  return `(${columns.map(({ name }) => name).join(', ')})`;
}

/** `owner` is what each column's name starts with. */
export function assignments({ set }: PrintedMatching, owner = ''): string {
  return set.map(({ column, value }) => `${owner}${column} = ${value}`).join(',\n  ');
}

/** Selects `value` for the first `problem` of the query. That is null if there is none. */
export function firstProblem(query: string, value = (problem: string): string => problem): string {
  return `select ${value('min(problem)')} from (\n${indent(query)}\n) problems`;
}

/** For a database with a function that fails with a message. */
export function refuseBy(raise: string): Commands['refuse'] {
  return (query) =>
    firstProblem(query, (first) => `case when count(*) > 0 then ${raise}(${first}) end as refusal`);
}

export const STANDARD_COMMANDS: Commands = {
  createTable: (table, columns, ifMissing) => [
    `create table ${ifMissing ? 'if not exists ' : ''}${table} ${columns}`,
  ],
  dropTable: (table) => [`drop table if exists ${table}`],
  store: (table, { steps, result }) => [`create table ${table} as\n${steps}${result}`],
  view: (view, query) => [`create or replace view ${view} as\n${query}`],
  dropView: (view) => [`drop view if exists ${view}`],
  insert: (table, columns, { steps, result }) => [
    `insert into ${table} ${columns}\n${steps}${result}`,
  ],
  delete: (table, condition) => [`delete from ${table}\nwhere ${condition}`],
  update: (rows) => [
    `${rows.steps}update ${rows.table}\nset ${assignments(rows)}\nfrom ${rows.from}\nwhere ${rows.on}`,
  ],
  deleteMatching: ({ steps, table, from, on }) => [
    `${steps}delete from ${table}\nwhere exists (\n${indent(`select 1\nfrom ${from}\nwhere ${on}`)}\n)`,
  ],
  rename: (table, { name }) => [`alter table ${table} rename to ${name}`],
  index: (key) => [`create index ${key.name} on ${key.table} ${keyColumns(key)}`],
  primaryKey: (key) => [
    `alter table ${key.table} add constraint ${key.name} primary key ${keyColumns(key)}`,
  ],
  foreignKey: (key, parent) => [
    `alter table ${key.table} add constraint ${key.name}
  foreign key ${keyColumns(key)} references ${parent}`,
  ],
  addColumn: (table, column, type) => [
    `alter table ${table} add column if not exists ${column} ${type}`,
  ],
  // No problem is a number, and the error quotes it.
  refuse: (query) => firstProblem(query, (first) => `cast(${first} as integer) as refusal`),
  begin: ['begin transaction'],
  commit: ['commit'],
  undoesTables: true,
};

/** For what a database does not have. */
export const NOTHING = (): readonly string[] => [];
