import { spellField } from '../../spec/expression/spelling.ts';
import type { SourceTable, Spec } from '../../spec/mapping/spec.ts';
import { readableTables } from '../../spec/relations/tables.ts';
import type { TargetModel } from '../../spec/target/target-model.ts';

/** What an input can offer. */
export interface Scope {
  readonly spec: Spec;
  readonly model: TargetModel;
  /** The fields that can be named here. */
  readonly table?: SourceTable;
}

/** As an expression spells them. */
export function fieldNames({ table }: Scope): string[] {
  return table?.fields.map(({ name }) => spellField(name)) ?? [];
}

export function tableNames({ spec, model }: Scope): string[] {
  return readableTables(spec, model).flatMap(({ name, stem }) => (stem ? [] : name));
}
