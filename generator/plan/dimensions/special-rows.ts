import { type FieldType, parseFieldType } from '../../../spec/target/field-type.ts';
import type { TargetField, TargetTable } from '../../../spec/target/target-model.ts';
import { isRequired } from '../../../spec/target/target-model.ts';
import { isPrevious } from '../../../spec/warehouse/dimensions/dimension-fields.ts';
import { flagText } from '../../../spec/warehouse/flag-text.ts';
import { NOT_APPLICABLE, UNKNOWN } from '../../../spec/warehouse/special-members.ts';
import type { Scalar, Select } from '../tree/nodes.ts';
import { literal } from '../tree/scalars.ts';

/** When a member starts that has no date. */
export const BEGINNING = '1900-01-01';
/** The end of a current version, where the field cannot be empty. */
export const FOREVER = '9999-12-31';

/** The longest that fits is taken. */
const LABELS = {
  [UNKNOWN]: ['Unknown', '?'],
  [NOT_APPLICABLE]: ['Not applicable', 'N/A', '-'],
};

type Special = keyof typeof LABELS;

/** The unknown and the not-applicable member, each with a column for every field, for a union. */
export function specialRows(table: TargetTable, id: TargetField): [Select, Select] {
  const row = (special: Special): Select => ({
    kind: 'select',
    columns: table.fields.map((field) => ({
      name: field.name,
      value:
        field === id
          ? literal(String(special), parseFieldType(field.type))
          : placeholder(field, table, special),
    })),
  });
  return [row(UNKNOWN), row(NOT_APPLICABLE)];
}

/** What a field holds in a member of which nothing is known. */
export function placeholder(field: TargetField, table: TargetTable, special: Special): Scalar {
  const type = parseFieldType(field.type);
  return literal(placeholderText(field, table, type, special), type);
}

function placeholderText(
  field: TargetField,
  table: TargetTable,
  type: FieldType,
  special: Special,
): string | null {
  const { role } = field;
  if (role === 'current') return flagText(true, type);
  if (role === 'inferred' || role === 'voided') return flagText(false, type);
  if (role === 'effective') return dayText(BEGINNING, type);
  if (field.references) return String(special);
  const isLabel = type.kind === 'text' && role !== 'natural key' && !isPrevious(field, table);
  if (!isLabel && !isRequired(field)) return null;
  if (role === 'end') return dayText(FOREVER, type);
  if (role === 'natural key') return unrealKey(type, special);
  if (type.kind === 'text') return fitting(LABELS[special], type.length);
  return neutralText(type);
}

/** No real key starts with a space, since keys are trimmed. */
function unrealKey(type: FieldType, special: Special): string {
  if (type.kind === 'text') {
    const spaced = LABELS[special].map((label) => ` ${label}`);
    return fitting(spaced, type.length);
  }
  const isWhole = type.kind === 'integer' || type.kind === 'bigint';
  return isWhole ? String(-(2 ** 31) - special) : neutralText(type);
}

function fitting(labels: readonly string[], length = Infinity): string {
  return labels.find((label) => label.length <= length) ?? labels.at(-1)?.slice(-1) ?? '';
}

function neutralText(type: FieldType): string {
  if (type.kind === 'date' || type.kind === 'datetime') return dayText(BEGINNING, type);
  return type.kind === 'time' ? '00:00:00' : flagText(false, type);
}

function dayText(day: string, { kind }: FieldType): string {
  return kind === 'datetime' ? `${day} 00:00:00` : day;
}
