import type { Dialect } from './dialect.ts';
import { DUCKDB } from './duckdb/duckdb-dialect.ts';

export const DIALECTS: ReadonlyMap<string, Dialect> = new Map([['duckdb', DUCKDB]]);

export const DEFAULT_DIALECT = 'duckdb';
