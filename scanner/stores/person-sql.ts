import type { ProfileDialect } from '../../engines/dialects/profile-dialect.ts';

/** The person of a key's text. Spaces and letter case make no second one, and a blank is no one. */
export function personSql({ hash, lower }: ProfileDialect, key: string): string {
  const unspaced = `replace(${key}, ' ', '')`;
  return `case when ${key} >= '!' or ${unspaced} <> '' then ${hash(lower(unspaced))} end`;
}
