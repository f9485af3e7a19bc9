import type { Dialect } from '../../engines/dialects/dialect.ts';
import { DEFAULT_DIALECT, DIALECTS } from '../../engines/dialects/dialects.ts';
import { UsageFailure } from '../../spec/failure.ts';

const OTHER_NAMES = new Map(
  Object.entries({
    postgres: 'postgresql',
    mariadb: 'mysql',
    databricks: 'spark',
    sparksql: 'spark',
    mssql: 'sqlserver',
    tsql: 'sqlserver',
    azure: 'sqlserver',
  }),
);

export function dialectNamed(name = DEFAULT_DIALECT): Dialect {
  const dialect = DIALECTS.get(dialectId(name));
  if (dialect) return dialect;
  const known = [...DIALECTS.keys()].join(', ');
  throw new UsageFailure(`There is no SQL dialect "${name}". Choose from: ${known}.`);
}

/** Its key in `DIALECTS`, for any of the ways in which people write a dialect's name. */
export function dialectId(name: string): string {
  const word = name.toLowerCase().replace(/[\s_-]/g, '');
  return OTHER_NAMES.get(word) ?? word;
}
