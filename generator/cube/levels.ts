import { type FieldType, parseFieldType } from '../../spec/target/field-type.ts';
import type { TargetField } from '../../spec/target/target-model.ts';
import { element, type XmlElement } from '../xml.ts';
import { columnName, plainName, type Warehouse } from './stored-names.ts';

/** Fields that go with a level's key: what a member shows, and what it sorts by. */
export interface Companions {
  readonly caption?: Pick<TargetField, 'name'>;
  readonly order?: TargetField;
}

const LEVEL_TYPES: Readonly<Record<Exclude<FieldType['kind'], 'boolean'>, string>> = {
  text: 'String',
  integer: 'Integer',
  bigint: 'Integer',
  float: 'Numeric',
  decimal: 'Numeric',
  date: 'Date',
  datetime: 'Timestamp',
  time: 'Time',
};

/** The type decides how Mondrian writes a member into its SQL. */
function levelType(type: FieldType, { printer }: Warehouse): string {
  if (type.kind !== 'boolean') return LEVEL_TYPES[type.kind];
  const stored = printer.dialect.typeName(type);
  // SQL Server has no literal `true`, but compares a `bit` with that text.
  if (stored === 'bit') return 'String';
  return stored.startsWith('bool') ? 'Boolean' : 'Integer';
}

export function levelElement(
  field: TargetField,
  warehouse: Warehouse,
  further: XmlElement['attributes'] = {},
): XmlElement {
  const type = parseFieldType(field.type);
  return element('Level', {
    name: plainName(field.name),
    column: columnName(field, warehouse),
    type: levelType(type, warehouse),
    internalType: type.kind === 'bigint' ? 'long' : undefined,
    description: field.description,
    ...further,
  });
}
