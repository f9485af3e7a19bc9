import { arch, availableParallelism, cpus, totalmem, type } from 'node:os';
import { version as duckDbVersion } from '@duckdb/node-api';

export function describeMachine(): string {
  const model = cpus()[0]?.model ?? 'unknown';
  const cores = `${availableParallelism()} cores (${arch()}, model ${model})`;
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  return `${type()}, ${cores}, ${memory}, Node ${process.version}, DuckDB ${duckDbVersion()}`;
}
