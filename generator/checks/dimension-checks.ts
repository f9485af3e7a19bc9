import { parseFieldType } from '../../spec/target/field-type.ts';
import { idFieldOf } from '../../spec/target/id-field.ts';
import type { TargetField } from '../../spec/target/target-model.ts';
import { fieldWithRole, naturalKeysOf } from '../../spec/warehouse/dimensions/dimension-fields.ts';
import { UNKNOWN } from '../../spec/warehouse/special-members.ts';
import { placeholder } from '../plan/dimensions/special-rows.ts';
import { grainOf, oneToOneFields } from '../plan/tables/declared-uniqueness.ts';
import type { Scalar } from '../plan/tree/nodes.ts';
import { all, call, equal, integer, isNotNull, isNull } from '../plan/tree/scalars.ts';
import type { CheckedTable, CheckScope, CountingQuery } from './check.ts';
import { own } from './count-failures.ts';
import { repeatsCheck } from './table-checks.ts';

/** What holds among a dimension's members. Its rows come from several runs, so no mapping can tell. */
export function dimensionChecks(checked: CheckedTable, { model }: CheckScope): CountingQuery[] {
  const { table } = checked;
  const id = idFieldOf(table, model);
  if (!id || (table.kind !== 'dimension' && table.kind !== 'band')) return [];
  const isReal = (field: TargetField): Scalar => call('>', own(field), integer(0));
  const isGiven = (field: TargetField): Scalar => {
    const stopgap = placeholder(field, table, UNKNOWN);
    const isLabel = parseFieldType(field.type).kind === 'text' && stopgap.kind === 'literal';
    return isLabel ? call('is not true', equal(own(field), stopgap)) : isNotNull(own(field));
  };
  const end = fieldWithRole(table, 'end');
  const isCurrent = end
    ? [call('or', isNull(own(end)), equal(own(end), placeholder(end, table, UNKNOWN)))]
    : [];

  const [keys, grain] = [naturalKeysOf(table), grainOf(table)];
  const ofMembers = [isReal(id), ...isCurrent];
  // A grain of the natural key alone speaks of members, and not of their versions.
  const isOfVersions = grain.some((field) => field === id || field.role === 'effective');
  return [
    ...repeatsCheck(checked, keys, {
      kind: 'natural key',
      fault: 'is that of several members, whose keys differ in the source',
      where: all(...ofMembers, ...keys.flatMap((key) => [isNotNull(own(key)), isGiven(key)])),
    }),
    ...repeatsCheck(checked, grain, {
      kind: 'grain',
      fault: 'is not unique, but the model declares it as the grain',
      where: all(...(isOfVersions ? [isReal(id)] : ofMembers), ...grain.map(isGiven)),
    }),
    ...oneToOneFields(table).flatMap((field) =>
      repeatsCheck(checked, [field], {
        kind: 'grain',
        fault: 'is that of several members, but the model declares it one-to-one',
        where: all(...ofMembers, isReal(field)),
      }),
    ),
  ];
}
