import { isDateFormat } from '../../../spec/expression/formats/date-pattern.ts';
import { readingsOf } from '../../../spec/profile/ambiguous-format.ts';
import { anyOf, nameWords } from '../../../spec/profile/name-words.ts';
import type { FieldProfile } from '../../../spec/profile/scan-report.ts';
import { parseFieldType } from '../../../spec/target/field-type.ts';
import { fits, readingsFor } from '../../profile/types/readings.ts';
import { ISO_DATE, ISO_MOMENT } from './date-spelling.ts';
import { listedValues } from './listed.ts';

const EXAMPLES = 20;
const DATE_NAME = new RegExp(
  `(?:date|datetime|timestamp)|\\b${anyOf('start stop end time dt dttm ts dob dod at on')}\\b`,
);
/** As every date has, if only packed. It spares most texts a hundred readings. */
const HAS_TWO_NUMBERS = /\d\D+\d|\d{8}/;
/** WhiteRabbit calls timestamps VARCHAR, and lists none that are rare. */
const PATTERN_OF_LENGTH = new Map([
  [10, ISO_DATE],
  [19, ISO_MOMENT],
  [20, 'YYYY-MM-DDTHH:MI:SS'],
]);

/** The pattern of a field's dates, if it holds dates. */
export function datePatternOf(field: FieldProfile): string | undefined {
  const [format] = readingsOf(field.format);
  if (format) return isDateFormat(format) ? format : undefined;
  const { kind } = parseFieldType(field.type);
  const isDate = kind === 'date' || kind === 'datetime';
  const hasDateName = DATE_NAME.test(nameWords(field.name));
  if (!isDate && kind !== 'text' && !hasDateName) return undefined;

  const examples = listedValues(field)
    .slice(0, EXAMPLES)
    .map(({ value }) => value.trim());
  const mayBeDates = examples.length > 0 && examples.every((value) => HAS_TWO_NUMBERS.test(value));
  const reading = mayBeDates
    ? readingsFor(examples).find((it) => examples.every((value) => fits(it, value)))
    : undefined;
  if (reading?.type.startsWith('DATE')) return reading.format;
  // Oracle's DATE has a time of day.
  if (isDate)
    return kind === 'date' && (field.maxLength ?? 0) < ISO_MOMENT.length ? ISO_DATE : ISO_MOMENT;
  const isUnlistedText = examples.length === 0 && kind === 'text' && hasDateName;
  return isUnlistedText ? PATTERN_OF_LENGTH.get(field.maxLength ?? 0) : undefined;
}
