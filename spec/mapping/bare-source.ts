import type { SourceField, SourceTable } from './spec.ts';

/** A field on which nothing is written. Without a type, it may hold anything. */
export function bareField(name: string, type = ''): SourceField {
  return { name, type, description: '', comment: '' };
}

export function bareTable(name: string, fields: readonly SourceField[] = []): SourceTable {
  return { name, description: '', comment: '', stem: false, fields };
}
