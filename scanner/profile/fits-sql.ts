import { quoteLiteral } from '../../engines/dialects/quote.ts';
import type { Reading } from './readings.ts';

const STRPTIME_CODES: Readonly<Record<string, string>> = {
  YYYY: '%Y',
  MM: '%m',
  DD: '%d',
  HH: '%H',
  MI: '%M',
  SS: '%S',
};

/** A condition that `value` fits the reading, with or without spaces around it. */
export function fitsSql({ type, format = '', pattern }: Reading): string {
  // The pattern allows the spaces, because trimming a value costs as much as matching it.
  const matches = `regexp_full_match(value, ${quoteLiteral(`\\s*(?:${pattern})\\s*`)})`;
  if (
    type !== 'DATETIME' ||
    !/^(YYYY|MM|DD|HH|MI|SS)(\W(YYYY|MM|DD|HH|MI|SS)|THH)+$/.test(format)
  ) {
    return matches;
  }
  // Timestamps are many and all different, and the usual one parses faster than it matches.
  const codes = format.replace(/YYYY|MM|DD|HH|MI|SS/g, (part) => STRPTIME_CODES[part] ?? part);
  const parses = `strlen(value) = ${format.length} and try_strptime(value, '${codes}') is not null`;
  return `case when ${parses} then true else ${matches} end`;
}
