import { type Renames, renameInTarget } from '../../mapping/refit/renames.ts';
import type { Spec } from '../../mapping/spec.ts';
import { sameName } from '../../names/find-by-name.ts';
import type { TargetTable } from '../../target/target-model.ts';
import { editModel } from './edit-model.ts';

export function renameTable(spec: Spec, from: string, to: string): Spec {
  return rename(spec, {
    table: (name) => (sameName(name, from) ? to : name),
    field: (_, name) => name,
  });
}

export function renameField(spec: Spec, table: string, from: string, to: string): Spec {
  return rename(spec, {
    table: (name) => name,
    field: (owner, name) => (sameName(owner, table) && sameName(name, from) ? to : name),
  });
}

/** The mappings and the model's own settings follow. A path or a condition does not, and shows an error. */
function rename(spec: Spec, renames: Renames): Spec {
  return editModel(renameInTarget(spec, renames), (model) => ({
    ...model,
    tables: model.tables.map((table) => renameInTable(table, renames)),
  }));
}

function renameInTable(table: TargetTable, renames: Renames): TargetTable {
  const own = (name: string): string => renames.field(table.name, name);
  const { time, partition, of } = table;
  return {
    ...table,
    name: renames.table(table.name),
    grain: table.grain?.map(own),
    time: time && own(time),
    partition: partition && own(partition),
    of: of && renames.table(of),
    hierarchies: table.hierarchies?.map(({ name, levels }) => ({ name, levels: levels.map(own) })),
    fields: table.fields.map(({ references, ...field }) => {
      const name = own(field.name);
      // Without `of`, a field of an aggregate is made from its namesake.
      const origin = of && renames.field(of, field.of ?? field.name);
      const isImplied = !field.of && (origin === name || field.measure === 'count');
      return {
        ...field,
        name,
        previous: field.previous && own(field.previous),
        lag: field.lag?.map(own),
        of: isImplied ? undefined : (origin ?? field.of),
        references: references && {
          table: renames.table(references.table),
          field: renames.field(references.table, references.field),
        },
      };
    }),
  };
}
