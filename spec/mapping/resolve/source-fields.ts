import type { FieldLookup } from '../../expression/check-types.ts';
import type { FormatError } from '../../expression/convert.ts';
import { isDateFormat } from '../../expression/formats/date-pattern.ts';
import { ExpressionError } from '../../expression/syntax.ts';
import type { FieldFacts } from '../../expression/typed.ts';
import { declaredType, type ValueType } from '../../expression/value-type.ts';
import { didYouMean } from '../../names/did-you-mean.ts';
import { findByName } from '../../names/find-by-name.ts';
import type { Problem } from '../check/problem.ts';
import type { SourceField, SourceTable } from '../spec.ts';

/** Without a table, every name is believed. The load compares them with the source itself. */
export function fieldLookup(table: SourceTable | undefined): FieldLookup {
  return (name, span) => {
    if (!table) return { name, holds: 'text' };
    const field = findByName(table.fields, name);
    if (!field) throw new ExpressionError(noSuchField(table, name), span);
    return fieldFacts(field);
  };
}

export function fieldFacts(field: SourceField): FieldFacts {
  const { name, format, storedAs } = field;
  const holds = heldType(field);
  const isKnownText = holds === 'text' && /char|text|string/i.test(field.type);
  return { name, holds, format, isKnownText, storedAs };
}

/** The format is set on the source's own field, under whatever name it is read. */
export function formatProblem(
  { message, field }: FormatError,
  table: Pick<SourceTable, 'name' | 'fields'>,
): Problem {
  const origin = findByName(table.fields, field)?.origin ?? { table: table.name, field };
  return { severity: 'todo', message, place: { kind: 'source-field', ...origin } };
}

export function noSuchField(table: SourceTable, name: string): string {
  const remedy =
    didYouMean(name, table.fields) ||
    ` Choose another, or use it as a constant: '${name}' is text.`;
  return `${table.name} has no field "${name}".${remedy}`;
}

function heldType({ type, format }: SourceField): ValueType {
  const declared = declaredType(type);
  if (declared !== 'text' || !format) return declared;
  if (!isDateFormat(format)) return 'number';
  return format.includes('HH') ? 'datetime' : 'date';
}
