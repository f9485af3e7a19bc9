import type { Typed } from '../../../expression/typed.ts';
import { findByName } from '../../../names/find-by-name.ts';
import { firstAndMore } from '../../../names/first-and-more.ts';
import type { FieldProfile, TableProfile } from '../../../profile/scan-report.ts';

/** A source field's listed values, as an expression sees them. */
export interface ListedField {
  readonly name: string;
  /** Trimmed, and without the empty one. */
  readonly values: ReadonlySet<string>;
  /** Whether the field has no value besides these. */
  readonly isComplete: boolean;
}

const MOST_VALUES_SHOWN = 5;

const RESPELLINGS: Readonly<Record<string, (text: string) => string>> = {
  lower: (text) => text.toLowerCase(),
  upper: (text) => text.toUpperCase(),
  trim: (text) => text,
};

/** The profile of a value that is a source field, as it is or converted. */
export function profileOf(value: Typed | undefined, table: TableProfile): FieldProfile | undefined {
  if (value?.kind === 'convert') return profileOf(value.value, table);
  return value?.kind === 'field' ? findByName(table.fields, value.name) : undefined;
}

/** For a field, also in lower or upper case. Undefined where the report lists none of its values. */
export function listedField(
  value: Typed | undefined,
  table: TableProfile,
): ListedField | undefined {
  if (value?.kind === 'call') {
    const respell = RESPELLINGS[value.name];
    const inner = respell && listedField(value.args[0], table);
    return inner && respell && { ...inner, values: new Set([...inner.values].map(respell)) };
  }
  const field = value?.kind === 'field' ? profileOf(value, table) : undefined;
  if (field?.listedAs !== 'values' || field.values.length === 0) return undefined;
  const values = new Set(field.values.map((each) => each.value.trim()));
  values.delete('');
  return { name: field.name, values, isComplete: !field.truncated };
}

export function quoted(values: readonly string[]): string {
  const inQuotes = values.map((value) => `"${value}"`);
  return firstAndMore(inQuotes, MOST_VALUES_SHOWN);
}
