import { backticked } from '../dialects/quote.ts';
import type { SourceColumn } from '../engine.ts';

const NEVER_EMPTY = /^((tiny|small|medium|big)?int|decimal|float|double|date|time|year|bit)/;

/** SQL for the text that a scan reads of the column, with null for empty. */
export function stagedText({ name, type = '' }: SourceColumn): string {
  const text = `convert(${exactly(backticked(name), type)} using utf8mb4)`;
  if (NEVER_EMPTY.test(type)) return text;
  // `nullif` would take spaces for empty text.
  return `if(length(${text}) > 0, ${text}, null)`;
}

/** The server prints a bit as a byte, and only six of a float's digits. */
function exactly(column: string, type: string): string {
  if (type.startsWith('bit')) return `${column} + 0`;
  if (!/^float( |$)/.test(type)) return column;
  const branches = [6, 7, 8, 9].map((digits) => {
    const rounded = `round(${column} + 0e0, ${digits - 1} - floor(log10(abs(${column}))))`;
    return `when cast(${rounded} as float) = ${column} then ${rounded}`;
  });
  return `case when ${column} = 0 then 0e0 ${branches.join(' ')} else ${column} + 0e0 end`;
}
