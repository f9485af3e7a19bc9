import type { LoadConnection } from '../../engines/load-connection.ts';
import type { Plan } from '../../generator/plan/plan.ts';
import { Failure } from '../../spec/failure.ts';
import { sameName } from '../../spec/names/find-by-name.ts';
import { protectTables } from '../ownership.ts';
import type { Inputs, Neighbours } from './neighbours.ts';
import { PREFIXES } from './server-session.ts';

function plannedIn({ tables }: Pick<Plan, 'tables'>): (name: string) => boolean {
  return (name) => tables.some((it) => sameName(it.name, name));
}

/** Fails, before any work is done, for what no option lifts. */
export async function checkTarget(
  connection: LoadConnection,
  plan: Plan,
  near: Neighbours,
  { sources, vocabulary }: Inputs,
): Promise<void> {
  const isPlanned = plannedIn(plan);
  const read = [
    ...(near.source?.schema === connection.schema
      ? sources.flatMap((it) => it.table?.name ?? [])
      : []),
    ...(near.vocabulary?.schema === connection.schema ? (vocabulary?.tables ?? []) : []),
  ];
  protectTables(plan, read);

  const tables = await connection.tables();
  const view = tables.find(({ name, isView }) => isView && isPlanned(name));
  if (view) {
    throw new Failure(`${view.name} is a view in the target. Drop it, or choose another schema.`);
  }

  const has = (record: string): boolean =>
    tables.some((it) => it.name === PREFIXES.records + record);
  if (has('ledger') && !has('key_map')) {
    throw new Failure(
      `The target has lost its table ${PREFIXES.records}key_map. Restore it, or load into a new ` +
        'schema, where rows may get other ids.',
    );
  }
  await checkOutsideKeys(connection, plan);
}

/** A table that stays must not point at one that is replaced. */
export async function checkOutsideKeys(
  connection: LoadConnection,
  plan: Pick<Plan, 'tables'>,
): Promise<void> {
  const isPlanned = plannedIn(plan);
  const keys = await connection.foreignKeys();
  const outside = keys.find(({ child, parent }) => isPlanned(parent) && !isPlanned(child));
  if (outside) {
    throw new Failure(
      `${outside.child} has a foreign key to ${outside.parent}, which this load replaces, but is ` +
        'not in the spec. Map it too, or drop that key.',
    );
  }
}
