import type { ProfileDialect } from '../../engines/dialects/profile-dialect.ts';
import type { Reading } from './types/readings.ts';

/** A condition that `value` fits the reading, with or without spaces around it. */
export function fitsSql(dialect: ProfileDialect, { format = '', pattern }: Reading): string {
  // The pattern allows the spaces, because trimming a value costs as much as matching it.
  const matches = dialect.matches('value', `\\s*(?:${pattern})\\s*`);
  const isUsual = dialect.isUsualTimestamp?.('value', format);
  return isUsual ? `case when ${isUsual} then true else ${matches} end` : matches;
}

/** A condition that `value` is empty or only spaces. Its first test settles nearly all. */
export function isBlankSql(dialect: ProfileDialect): string {
  return `(case when value >= '!' then false else coalesce(${dialect.matches('value', '\\s*')}, true) end)`;
}
