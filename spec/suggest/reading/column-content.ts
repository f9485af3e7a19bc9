import { sumBy } from 'es-toolkit/math';
import { isDateFormat } from '../../expression/formats/date-pattern.ts';
import type { SourceField } from '../../mapping/spec.ts';
import type { FieldProfile, TableProfile } from '../../profile/scan-report.ts';
import { type FieldType, parseFieldType } from '../../target/field-type.ts';
import { isPayment, isSort, isSubject, type Meaning } from '../lexicon/meanings.ts';
import type { Content } from '../roles/role.ts';
import { hasTimesOfDay, looksLikeDates } from '../values/date-formats.ts';
import { isNumberText, sampleOf, shareOf } from '../values/listed-values.ts';
import type { Reading } from './read-name.ts';
import type { TableReading } from './read-table-name.ts';

/** What a field's type or else its values show it to hold. */
export type Stores = 'date' | 'datetime' | 'time' | 'integer' | 'number' | 'words' | 'unknown';

const STORED: Partial<Record<FieldType['kind'], Stores>> = {
  date: 'date',
  datetime: 'datetime',
  time: 'time',
  integer: 'integer',
  bigint: 'integer',
  float: 'number',
  decimal: 'number',
};

export function storedIn({ type, format }: SourceField, profile?: FieldProfile): Stores {
  if (format && isDateFormat(format)) return format.includes('HH') ? 'datetime' : 'date';
  const values = sampleOf(profile);
  const declared = STORED[parseFieldType(type).kind];
  if ((!declared || declared === 'integer') && looksLikeDates(values)) {
    return hasTimesOfDay(values) ? 'datetime' : 'date';
  }
  if (declared || values.length === 0) return declared ?? 'unknown';
  return shareOf(values, isNumberText) < 0.2 ? 'words' : 'unknown';
}

export function isMostlyUnlisted(field?: FieldProfile, table?: TableProfile): boolean {
  if (!field?.truncated || !table?.rowsChecked) return false;
  const filled = table.rowsChecked * (1 - (field.fractionEmpty ?? 0));
  const listed = sumBy(field.values, ({ value, count }) => (value ? count : 0));
  return listed < filled / 2;
}

const CONTENT_BY_MEANING: readonly (readonly [Content, readonly Meaning[]])[] = [
  ['date', ['date', 'time']],
  ['money', ['money']],
  ['text', ['name', 'text', 'title']],
  ['code', ['code', 'type', 'flag', 'status', 'reason', 'unit']],
  ['id', ['id', 'npi']],
  ['number', ['quantity', 'count', 'duration', 'age', 'total', 'dose', 'analyte']],
];

export function contentOf(
  { words }: Reading,
  stores: Stores,
  about: TableReading,
): Content | undefined {
  if (stores === 'date' || stores === 'datetime') return 'date';
  const meanings = words.flatMap(({ text, senses }) => {
    const sense = senses[0] ?? [];
    return about.commonWords.has(text) && !sense.some(isSort) ? [] : sense;
  });
  const named = CONTENT_BY_MEANING.find(([, any]) => any.some((it) => meanings.includes(it)));
  if (named) return named[0];
  if (meanings.some(isPayment)) return 'money';
  // `ward_no` numbers the wards, and `num_births` counts the births.
  const [first, last] = [words[0], words.at(-1)];
  const isAfterUnknown = first?.senses.length === 0 && last?.senses[0]?.includes('number');
  if (meanings.includes('number') && (meanings.some(isSubject) || isAfterUnknown)) return 'id';
  return stores === 'number' ? 'number' : undefined;
}
