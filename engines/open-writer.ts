import { UsageFailure } from '../spec/failure.ts';
import type { ScanValues } from '../spec/scan/catalogue.ts';
import { sourceTypeOf } from '../spec/scan/source-types.ts';
import { withPassword } from './open-engine.ts';
import type { TableWriter } from './table-writer.ts';

type WriterModule = () => Promise<{ openWriter(values: ScanValues): Promise<TableWriter> }>;

const WRITERS: Readonly<Record<string, WriterModule>> = {
  PostgreSQL: () => import('./postgresql/write-tables.ts'),
  MySQL: () => import('./mysql/write-tables.ts'),
  MariaDB: () => import('./mysql/write-tables.ts'),
  'SQL Server': () => import('./sql-server/write-tables.ts'),
  Azure: () => import('./sql-server/write-tables.ts'),
  Oracle: () => import('./oracle/write-tables.ts'),
};

/** Connects to the database whose URL is `SERVER_LOCATION`, or fails with the cause. */
export async function openWriter(values: ScanValues): Promise<TableWriter> {
  const type = sourceTypeOf(values);
  const load = type && WRITERS[type.name];
  if (!load) {
    const names = Object.keys(WRITERS).join(', ');
    throw new UsageFailure(
      `Warren cannot write to this URL. Give a folder, or a URL for ${names}.`,
    );
  }
  return (await load()).openWriter(withPassword({ ...values, DATA_TYPE: type.name }));
}
