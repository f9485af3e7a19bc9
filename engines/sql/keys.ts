import { ConnectionFailure, Failure } from '../../spec/failure.ts';
import type { ForeignKey, TableSchema } from '../engine.ts';

/** One column of a key: the constraint's name, the column, and for a foreign key its target. */
export type KeyRow = readonly string[];

/** From rows in the order of each key's columns. A user who may not read keys still gets a scan. */
export async function readKeys(
  rows: Promise<readonly KeyRow[]>,
): Promise<Pick<TableSchema, 'primaryKey' | 'foreignKeys' | 'notes'>> {
  try {
    return keysOf(await rows);
  } catch (error) {
    if (!(error instanceof Failure) || error instanceof ConnectionFailure) throw error;
    return { notes: [`Its keys could not be read. ${error.message}`] };
  }
}

export function keysOf(rows: readonly KeyRow[]): Pick<TableSchema, 'primaryKey' | 'foreignKeys'> {
  const primaryKey: string[] = [];
  const foreignKeys = new Map<string, ForeignKey>();
  for (const [constraint = '', column = '', table, referenced = ''] of rows) {
    if (table) {
      const key = foreignKeys.get(constraint);
      foreignKeys.set(constraint, {
        table,
        columns: [...(key?.columns ?? []), column],
        referenced: [...(key?.referenced ?? []), referenced],
      });
    } else {
      primaryKey.push(column);
    }
  }
  return {
    primaryKey: primaryKey.length > 0 ? primaryKey : undefined,
    foreignKeys: [...foreignKeys.values()],
  };
}
