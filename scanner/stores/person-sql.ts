import type { ProfileDialect } from '../../engines/dialects/profile-dialect.ts';

export type KeySql = (dialect: ProfileDialect, key: string) => string;

/** The person of a key's text. Spaces and letter case make no second one, and a blank is no one. */
export function personSql({ hash, lower }: ProfileDialect, key: string): string {
  const unspaced = `replace(${key}, ' ', '')`;
  return `case when ${key} >= '!' or ${unspaced} <> '' then ${hash(lower(unspaced))} end`;
}

/** The same without the leading zeros that a spreadsheet drops, or the `.0` that pandas adds. */
export function bareKeySql(dialect: ProfileDialect, key: string): string {
  return personSql(dialect, dialect.replaceAll(key, '^ *0+|[.]0+ *$', ''));
}
