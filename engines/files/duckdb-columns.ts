import { quoteIdentifier } from '../dialects/quote.ts';
import type { DuckDb } from '../duckdb/duckdb.ts';
import { boundedText } from '../duckdb/long-cell.ts';
import { looksLikeData } from './data-names.ts';
import { withDistinctNames } from './distinct-names.ts';

export interface TextColumn {
  readonly name: string;
  readonly type: string;
  readonly isBinary: boolean;
  /** Its exact text, in a table called `source`. */
  readonly sql: string;
  /** Its value there. A time is on the same clock as in its text. */
  readonly value: string;
}

interface Described {
  readonly column_name: string;
  readonly column_type: string;
}

/** A struct's members become dotted fields. */
export async function textColumns(db: DuckDb, from: string): Promise<TextColumn[]> {
  const membersOf = (path: readonly string[]): Promise<Described[]> => {
    const members = path.length > 0 ? `unnest(${referenceTo(path)})` : '*';
    return db.query(`describe select ${members} from ${from} as source`);
  };

  async function flatten(path: string[], members: Described[]): Promise<TextColumn[]> {
    const columns: TextColumn[] = [];
    for (const { column_name, column_type } of members) {
      const own = [...path, column_name];
      const type = plainType(column_type);
      const inner = type === 'STRUCT' ? await membersOf(own) : [];
      if (inner.length > 0 && !inner.some((member) => looksLikeData(member.column_name))) {
        columns.push(...(await flatten(own, inner)));
      } else {
        const sql = textSql(referenceTo(own), type);
        const value = valueSql(referenceTo(own), type);
        columns.push({ name: own.join('.'), type, isBinary: type === 'BLOB', sql, value });
      }
    }
    return columns;
  }

  return withDistinctNames(await flatten([], await membersOf([])));
}

function referenceTo(path: readonly string[]): string {
  return ['source', ...path.map(quoteIdentifier)].join('.');
}

/** An enum's full type lists its values, and a struct's its keys. */
function plainType(type: string): string {
  if (type.endsWith(']')) return 'LIST';
  return /^(ENUM|STRUCT|MAP|UNION)\(/.exec(type)?.[1] ?? type;
}

function valueSql(column: string, type: string): string {
  return type === 'TIMESTAMP WITH TIME ZONE' ? `timezone('UTC', ${column})` : column;
}

function textSql(column: string, type: string): string {
  switch (type) {
    case 'BLOB':
      return `octet_length(${column})::varchar`;
    case 'FLOAT':
    case 'DOUBLE':
      // As other sources write a whole number. Integers with gaps are often stored as doubles.
      return `regexp_replace(${column}::varchar, '\\.0$', '')`;
    case 'TIMESTAMP WITH TIME ZONE':
      return `${valueSql(column, type)}::varchar || '+00'`;
    case 'LIST':
    case 'STRUCT':
    case 'MAP':
      // The lambda lets the JSON be written once, although it is named three times.
      return `list_transform([to_json(${column})::varchar], lambda _json: ${boundedText('_json')})[1]`;
    case 'VARCHAR':
    case 'JSON':
      return boundedText(`${column}::varchar`);
    default:
      return `nullif(${column}::varchar, '')`;
  }
}
