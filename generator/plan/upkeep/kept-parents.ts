import type { ResolvedMapping } from '../../../spec/mapping/resolve/resolved-mapping.ts';
import { findByName } from '../../../spec/names/find-by-name.ts';
import type { TargetModel } from '../../../spec/target/target-model.ts';
import type { PlannedTable } from '../plan.ts';
import type { Join, Statement } from '../tree/nodes.ts';
import { column, equal } from '../tree/scalars.ts';
import { targetTable } from '../tree/tables.ts';
import { planWholeUpkeep } from './whole-upkeep.ts';

interface Pointer {
  readonly table: string;
  readonly field: string;
  readonly parent: string;
  readonly id: string;
}

/** Rows that point to each other go one link at a time. What is left of a longer chain goes next run. */
const OWN_LINKS = 5;

/**
 * A table that kept rows point to is kept too, since replacing it could leave them without their
 * parent. A row that has left the source stays for as long as one of them points to it.
 */
export function withKeptParents<Table extends PlannedTable>(
  tables: readonly Table[],
  mappings: readonly ResolvedMapping[],
  model: TargetModel,
): Table[] {
  const kept = new Set(tables.flatMap(({ name, upkeep }) => (upkeep ? name : [])));
  if (kept.size === 0) return [...tables];
  const pointers = tables.flatMap(({ name }) => pointersOf(name, mappings, model));
  // A set's loop also visits what is added on the way.
  for (const name of kept) {
    for (const { table, parent } of pointers) if (table === name) kept.add(parent);
  }
  return tables.map((table) => {
    const own = pointers.filter((it) => it.parent === table.name && kept.has(it.table));
    return table.upkeep || !own[0] ? table : keptParent(table, own[0].id, own);
  });
}

function pointersOf(
  name: string,
  mappings: readonly ResolvedMapping[],
  model: TargetModel,
): Pointer[] {
  const fills = mappings.flatMap(({ target, fills }) => (target?.name === name ? fills : []));
  return (findByName(model.tables, name)?.fields ?? []).flatMap((field) => {
    const rule = fills.find((fill) => fill.field === field && fill.kind === 'reference');
    const parent =
      rule?.kind === 'reference'
        ? rule.table
        : findByName(model.tables, field.references?.table ?? '');
    const ofMapping = mappings.find(({ target }) => target === parent)?.id?.field;
    const [key, further] = parent?.fields.filter(({ primaryKey }) => primaryKey) ?? [];
    const id = ofMapping ?? (further ? undefined : key);
    return parent && id ? { table: name, field: field.name, parent: parent.name, id: id.name } : [];
  });
}

function keptParent<Table extends PlannedTable>(
  table: Table,
  id: string,
  pointers: readonly Pointer[],
): Table {
  const { upkeep, ...whole } = planWholeUpkeep(table, [id]);
  const [removal, ...apply] = upkeep?.apply ?? [];
  if (removal?.kind !== 'delete-matching') throw new Error('An upkeep must start with its delete.');
  const gone = removal.from;
  const unused = pointers.map(
    ({ table, field }, at): Join => ({
      kind: 'anti',
      input: { table: targetTable(table), as: `_child_${at}` },
      on: equal(column(field, `_child_${at}`), column(id, gone.as)),
    }),
  );
  const prune: Statement = {
    ...removal,
    from: {
      // `distinct` makes MySQL store the rows, without which it cannot read the table that it changes.
      query: {
        kind: 'select',
        distinct: true,
        keepsAll: true,
        columns: [],
        from: gone,
        joins: unused,
      },
      as: gone.as ?? '',
    },
    comment: `A row that has left the source stays in ${table.name} while a kept row points to it.`,
  };
  const length = pointers.some((it) => it.table === table.name) ? OWN_LINKS : 1;
  return {
    ...table,
    ...whole,
    upkeep: { sent: [], ...upkeep, apply, prune: Array.from({ length }, () => prune) },
  };
}
