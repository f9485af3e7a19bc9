import { parseFieldType } from '../../../spec/target/field-type.ts';
import type { TargetTable } from '../../../spec/target/target-model.ts';
import { fieldWithRole } from '../../../spec/warehouse/dimensions/dimension-fields.ts';
import { type FieldPath, type Hop, routeOf } from '../../../spec/warehouse/marts/field-path.ts';
import type { Input, Join, Scalar } from '../tree/nodes.ts';
import { call, column, equal, isSet } from '../tree/scalars.ts';
import { targetTable } from '../tree/tables.ts';

/** Where a table's rows are read, under this name. */
export type TableReader = (table: TargetTable, as: string) => Input & { readonly as: string };

export const inTarget: TableReader = ({ name }, as) => ({ table: targetTable(name), as });

interface StarRows {
  readonly from: ReturnType<TableReader>;
  readonly joins: readonly Join[];
  readonly where?: Scalar;
}

function aliasOf(hops: readonly Hop[]): string {
  return hops.length > 0 ? `_${routeOf(hops).replaceAll(' ', '_')}` : '_rows';
}

export function starColumn({ hops, field }: FieldPath): Scalar {
  return column(field.name, aliasOf(hops));
}

/** The rows of a table that are not voided, each with the rows that these routes lead to. */
export function starRows(
  table: TargetTable,
  routes: readonly (readonly Hop[])[],
  read = inTarget,
): StarRows {
  const joins = new Map<string, Join>();
  for (const hops of routes) {
    for (const [at, { field, table: next, key }] of hops.entries()) {
      const alias = aliasOf(hops.slice(0, at + 1));
      const on = equal(starColumn({ hops: hops.slice(0, at), field }), column(key.name, alias));
      joins.set(alias, { kind: 'left', input: read(next, alias), on });
    }
  }
  const voided = fieldWithRole(table, 'voided');
  const isVoided =
    voided && isSet(starColumn({ hops: [], field: voided }), parseFieldType(voided.type));
  return {
    from: read(table, aliasOf([])),
    joins: [...joins.values()],
    where: isVoided && call('is not true', isVoided),
  };
}
