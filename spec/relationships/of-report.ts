import type { Relationship, ScanReport } from '../profile/scan-report.ts';
import { findRelationships } from './find-relationships.ts';

/** Each table's relationships: those that the scan recorded, or else those that names suggest. */
export function relationshipsOf({ tables }: ScanReport): Map<string, readonly Relationship[]> {
  if (!tables.some(({ relationships }) => relationships)) return findRelationships(tables);
  return new Map(tables.map(({ name, relationships = [] }) => [name, relationships]));
}

/** Such as `PATIENT refers to patients.csv (Id)`. */
export function describeRelationship({ fields, parent }: Relationship): string {
  const names = fields.join(' + ');
  if (!parent) return `${names} is a key`;
  return `${names} refers to ${parent.table} (${parent.fields.join(' + ')})`;
}

export function describeEvidence({ foundBy }: Relationship): string {
  return foundBy.length > 0 ? `by ${foundBy.join(' and ')}` : '';
}
