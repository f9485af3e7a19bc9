import type { FieldProfile, TableProfile } from '../profile/scan-report.ts';
import { parseFieldType } from '../target/field-type.ts';
import { keyName } from './key-names.ts';

/** A key may have a few duplicates, as real tables do, and still be what others refer to. */
export const NEARLY_UNIQUE = 0.95;

/** What is known of a field that could be a key, or refer to one. */
export interface KeyFacts {
  readonly table: string;
  readonly name: string;
  /** Whether its values tell the rows apart. Undefined where that is not known. */
  readonly isUnique?: boolean;
  /** Of its values that are not empty. */
  readonly distinct?: number;
  readonly maxLength?: number;
  readonly isNumber?: boolean;
}

/** Not a date, a measure or a flag. SAS and Oracle keep ids in floating-point types. */
export function canBeKey({ name, type }: Pick<FieldProfile, 'name' | 'type'>): boolean {
  const { kind } = parseFieldType(type);
  if (kind === 'float' || kind === 'decimal') return keyName(name).isMarked;
  return kind === 'text' || kind === 'integer' || kind === 'bigint';
}

export function keyFacts(table: TableProfile, field: FieldProfile): KeyFacts {
  const uniqueness = uniquenessOf(table, field);
  const isSample = (table.rows ?? 0) > (table.rowsChecked ?? 0);
  const isUnique = uniqueness === undefined ? undefined : uniqueness >= NEARLY_UNIQUE;
  return {
    table: table.name,
    name: field.name,
    isUnique,
    distinct: isUnique && isSample ? table.rows : filledDistinct(field),
    maxLength: field.maxLength,
    isNumber: parseFieldType(field.type).kind !== 'text',
  };
}

/** Distinct values over rows, both without the empty ones. */
export function uniquenessOf(table: TableProfile, field: FieldProfile): number | undefined {
  const filled = (table.rowsChecked ?? 0) * (1 - (field.fractionEmpty ?? 0));
  const distinct = filledDistinct(field);
  return distinct === undefined || !table.rowsChecked ? undefined : distinct / Math.max(filled, 1);
}

export function filledDistinct({ uniqueCount, fractionEmpty }: FieldProfile): number | undefined {
  return uniqueCount && Math.max(0, uniqueCount - (fractionEmpty ? 1 : 0));
}

/**
 * Whole numbers with as many digits as there are values start at about 1. They hold any age, count
 * or other such key, so that overlap with them proves nothing.
 */
export function countsFromOne({ isNumber, maxLength = 0, distinct = 0 }: KeyFacts): boolean {
  return Boolean(isNumber) && 10 ** (maxLength - 1) <= 1.25 * distinct;
}
