import type { Dialect } from '../../engines/dialects/dialect.ts';
import type { Area, TableName } from '../plan/plan.ts';

/** For each area, the names that lead to its schema: none for the connection's own. */
export type Areas = Readonly<Record<Area, readonly string[]>>;

export interface Printer {
  readonly dialect: Dialect;
  readonly areas: Areas;
}

/** Everything in one database, as the exported scripts have it. */
export const IN_ONE_DATABASE: Areas = {
  source: ['_warren_source'],
  stage: ['_warren_stage'],
  records: ['_warren'],
  target: [],
};

export function printTableName({ area, name }: TableName, { dialect, areas }: Printer): string {
  return [...(area ? areas[area] : []), name].map(dialect.identifier).join('.');
}

/** Users' prose stays a comment, whatever ends its lines. */
export function printComment(text: string | undefined): string {
  if (!text) return '';
  const lines = text.split(/\r\n|[\n\r\v\f\u0085\u2028\u2029]/);
  return lines.map((line) => `${`-- ${line.replace(/\p{Cc}/gu, ' ')}`.trimEnd()}\n`).join('');
}

/** Indents each line, except where a line break lies inside quotes and so is data. */
export function indent(sql: string): string {
  const lineBreakOrQuoted = /--[^\n]*|'[^']*'|"[^"]*"|\n/g;
  return `  ${sql.replace(lineBreakOrQuoted, (found) => (found === '\n' ? '\n  ' : found))}`;
}
