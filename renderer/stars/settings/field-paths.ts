import { findByName } from '../../../spec/names/find-by-name.ts';
import type { TargetModel, TargetTable } from '../../../spec/target/target-model.ts';

/** What to offer an aggregate or a cohort: a table's fields, and those that it references. */
export function pathsFrom(table: TargetTable, model: TargetModel): string[] {
  const further = table.fields.flatMap(({ name, references }) => {
    const parent = references && findByName(model.tables, references.table);
    return parent?.fields.map((field) => `${name}.${field.name}`) ?? [];
  });
  return [...new Set([...table.fields.map(({ name }) => name), ...further])];
}
