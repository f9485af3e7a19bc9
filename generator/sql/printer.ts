import type { Dialect } from '../../engines/dialects/dialect.ts';
import type { Area, TableName } from '../plan/tree/nodes.ts';

interface AreaPlace {
  /** The names that lead to the schema: none for the connection's own. */
  readonly schema: readonly string[];
  /** What its tables' names start with, where the area shares its schema. */
  readonly prefix?: string;
}

export type Areas = Readonly<Record<Area, AreaPlace>>;

export interface Printer {
  readonly dialect: Dialect;
  readonly areas: Areas;
  /** The steps of the statement at hand that were made tables before it. */
  readonly storedSteps?: readonly { readonly name: string; readonly table: TableName }[];
  /** While kept tables change, nothing is indexed or analysed: that would commit, or read them whole. */
  readonly isUpkeep?: boolean;
  /** What `CHANGED_ROW` stands for. Not every database gives an alias to a table that it changes. */
  readonly changed?: TableName;
}

/** Where a table is filled beside the one that it replaces, and where that one then goes. */
export const PREFIX_NEXT = '_warren_next_';
export const PREFIX_OLD = '_warren_old_';

/** Everything in one DuckDB file. */
export const IN_ONE_DATABASE: Areas = {
  source: { schema: ['_warren_source'] },
  vocabulary: { schema: ['_warren_vocabulary'] },
  stage: { schema: ['_warren_stage'] },
  records: { schema: ['_warren'] },
  target: { schema: [] },
};

/** On a server, where a user may have no other schema, and a database may hold several targets. */
export function inOneSchema(schema: readonly string[], vocabulary: AreaPlace): Areas {
  return {
    source: { schema, prefix: '_warren_source_' },
    vocabulary,
    stage: { schema, prefix: '_warren_stage_' },
    records: { schema, prefix: '_warren_' },
    target: { schema },
  };
}

export function printTableName(table: TableName, printer: Printer): string {
  const schema = table.area ? printer.areas[table.area].schema : [];
  return [...schema.map(printer.dialect.quoted), printOwnName(table, printer)].join('.');
}

/** Without its schema. */
export function printOwnName({ area, name }: TableName, { dialect, areas }: Printer): string {
  return area
    ? dialect.tableIdentifier((areas[area].prefix ?? '') + name)
    : dialect.identifier(name);
}

/** Users' prose as lines that each stay a comment, whatever ended them. */
function commentLines(text: string): string[] {
  return text
    .split(/\r\n|[\n\r\v\f\u0085\u2028\u2029]/)
    .map((line) => line.replace(/\p{Cc}/gu, ' ').trimEnd());
}

export function printComment(text: string | undefined, { client }: Dialect): string {
  if (!text) return '';
  const lines = commentLines(text).map((line) => `-- ${client.comment?.(line) ?? line}`);
  return lines.map((line) => `${line.trimEnd()}\n`).join('');
}
