import { DOUBLE } from '../../../spec/target/field-type.ts';
import { onlyIf, printCase } from '../layout.ts';
import { doubleParts } from '../read-number.ts';
import { POSTGRESQL_BASICS as BASICS } from './postgresql-basics.ts';

/** PostgreSQL stops at a number that is too small for a double, where others read zero. */
export function readDouble(text: string, format?: string): string {
  const { shape, plain } = doubleParts(text, format);
  const tiny = `round(cast(${plain} as numeric), 320)`;
  const read = printCase(
    [[`${text} like '%-___'`, BASICS.cast(tiny, DOUBLE)]],
    BASICS.cast(plain, DOUBLE),
  );
  return onlyIf(BASICS.matches(text, `^${shape}$`), read);
}
