import type { Spec } from '../spec.ts';

/** One difference between the old and the new source, or target. It names things as they were. */
export interface Change {
  /** `respelled` is a new name that differs only in letter case, separators or file extension. */
  readonly kind: 'added' | 'removed' | 'renamed' | 'respelled' | 'retyped';
  readonly table: string;
  readonly field?: string;
  /** The new name, or the old and the new type. */
  readonly detail?: string;
}

/** A spec as it would be with another scan or model. Making one changes nothing. */
export interface Refit {
  readonly spec: Spec;
  readonly changes: readonly Change[];
}

/** `table`, or `table.field`. */
export function fullName({ table, field }: Pick<Change, 'table' | 'field'>): string {
  return field === undefined ? table : `${table}.${field}`;
}
