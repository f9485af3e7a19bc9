import { convert } from '../../expression/convert.ts';
import type { Typed } from '../../expression/typed.ts';
import { mistake } from '../../expression/unwritten.ts';
import type { Referring } from '../../mapping/resolve/resolve-reference.ts';
import type { Reference } from '../../mapping/resolve/resolved-mapping.ts';
import { findByName } from '../../names/find-by-name.ts';
import { type FieldType, parseFieldType } from '../../target/field-type.ts';
import { idFieldOf } from '../../target/id-field.ts';
import type { TargetField, TargetModel, TargetTable } from '../../target/target-model.ts';
import { fieldWithRole } from './dimension-fields.ts';
import { keyPartFor } from './natural-key.ts';

/** What a value is compared with a band's limits as: 17.5 has its place among whole limits too. */
export function bandType(band: TargetTable): FieldType {
  const { kind } = parseFieldType(fieldWithRole(band, 'low')?.type ?? 'float');
  if (kind === 'date') return { kind: 'datetime' };
  return ['integer', 'bigint', 'decimal'].includes(kind) ? { kind: 'float' } : { kind };
}

export function resolveBand({ inputs, table }: Referring): Partial<Reference> {
  const [input, surplus] = inputs;
  if (!input || surplus) throw mistake('A band is found by one value. Give this reference one.');
  return { key: [convert(input, bandType(table))] };
}

export function attributesOf(minidimension: TargetTable, model: TargetModel): TargetField[] {
  const id = idFieldOf(minidimension, model);
  return minidimension.fields.filter((field) => field !== id);
}

/** The table of bands whose id an attribute holds. */
function bandOf({ references }: TargetField, model: TargetModel): TargetTable | undefined {
  const table = references && findByName(model.tables, references.table);
  return table?.kind === 'band' ? table : undefined;
}

/** Each part of the key has its attribute's type, or for a band the type of its limits. */
export function resolveMinidimension(referring: Referring): Partial<Reference> {
  const { rule, inputs, table, scope } = referring;
  if (rule.missing) throw mistake('A minidimension gets every combination. Remove "missing".');
  const attributes = attributesOf(table, scope.model);
  if (attributes.length !== inputs.length) {
    const names = attributes.map(({ name }) => name).join(', ');
    throw mistake(
      `${table.name} has the attributes ${names}. List a field for each, in that order.`,
    );
  }
  const part = (field: TargetField, input: Typed): Typed => {
    const band = bandOf(field, scope.model);
    if (band) return convert(input, bandType(band));
    if (field.references) {
      throw mistake(
        `${table.name}.${field.name} references ${field.references.table}, and a minidimension can reference only bands. Move it to a dimension or a fact.`,
      );
    }
    const type = parseFieldType(field.type);
    return input.type === 'text' && type.kind === 'text'
      ? keyPartFor(field, input)
      : convert(input, type);
  };
  return {
    key: inputs.flatMap((input, at) => (attributes[at] ? part(attributes[at], input) : [])),
    bands: attributes.map((field) => bandOf(field, scope.model)),
  };
}
