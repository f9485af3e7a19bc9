import { existsSync, statSync } from 'node:fs';

const FILE_NAME = /\.(csv|tsv|txt|db|ddb|duckdb|sqlite3?|parquet|xlsx|sql|ya?ml|json|zip|gz)$/i;

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** Whether the user, asked for a folder, seems to have meant a file. It need not exist. */
export function hasFileName(path: string): boolean {
  return FILE_NAME.test(path);
}

/** Of a load's destination, which need not exist. */
export function isDuckDbFile(path: string): boolean {
  return /\.duckdb$/i.test(path) && !isFolder(path);
}
