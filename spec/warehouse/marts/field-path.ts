import { didYouMean } from '../../names/did-you-mean.ts';
import { findByName } from '../../names/find-by-name.ts';
import type { TargetField, TargetModel, TargetTable } from '../../target/target-model.ts';

/** One join: `field` of the table before it equals `key` of `table`. */
export interface Hop {
  readonly field: TargetField;
  readonly table: TargetTable;
  readonly key: TargetField;
}

/** A field of a table, or of one that its references lead to, as in `patient_wk.city`. */
export interface FieldPath {
  readonly hops: readonly Hop[];
  readonly field: TargetField;
}

/** The join that a reference stands for, unless the model lacks what it names. */
export function hopOf(field: TargetField, model: TargetModel): Hop | undefined {
  const table = field.references && findByName(model.tables, field.references.table);
  const key = table && findByName(table.fields, field.references?.field ?? '');
  return table && key && { field, table, key };
}

/** The join that gives a row for each member of the group that the field references. */
export function bridgeHopOf(field: TargetField, model: TargetModel): Hop | undefined {
  const group = hopOf(field, model)?.table;
  if (group?.kind !== 'group') return undefined;
  return model.tables
    .filter(({ kind }) => kind === 'bridge')
    .flatMap((table) => {
      const key = table.fields.find((each) => hopOf(each, model)?.table === group);
      return key ? [{ field, table, key }] : [];
    })[0];
}

/** Gives the reason as a sentence where there is no such field. */
export function findPath(name: string, table: TargetTable, model: TargetModel): FieldPath | string {
  const whole = findByName(table.fields, name);
  if (whole) return { hops: [], field: whole };

  const [first = '', next = '', ...rest] = name.split('.');
  const field = findByName(table.fields, first);
  if (!field) {
    const remedy =
      didYouMean(first, table.fields) || ' Write reference.field for one of a dimension.';
    return `${table.name} has no field "${first}".${remedy}`;
  }
  const direct = hopOf(field, model);
  if (!direct) {
    return `${field.name} of ${table.name} references no table, so no field can follow it.`;
  }
  const bridge = bridgeHopOf(field, model);
  const hop = bridge && !findByName(direct.table.fields, next) ? bridge : direct;
  const found = findPath([next, ...rest].join('.'), hop.table, model);
  return typeof found === 'string' ? found : { ...found, hops: [hop, ...found.hops] };
}

/** Tells apart the tables that paths lead to, also one table in two roles. */
export function routeOf(hops: readonly Hop[]): string {
  return hops
    .map(({ field, table }) => (table.kind === 'bridge' ? `${field.name} members` : field.name))
    .join(' ');
}
