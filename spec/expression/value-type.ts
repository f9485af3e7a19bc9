import { type FieldType, parseFieldType } from '../target/field-type.ts';

/** What an expression gives. A source field is text until its use says how it is read. */
export type ValueType = 'text' | 'integer' | 'number' | 'boolean' | 'date' | 'datetime' | 'time';

export const TYPE_PHRASES: Readonly<Record<ValueType, string>> = {
  text: 'text',
  integer: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  date: 'a date',
  datetime: 'a date and time',
  time: 'a time of day',
};

const VALUE_TYPES: Readonly<Record<FieldType['kind'], ValueType>> = {
  text: 'text',
  integer: 'integer',
  bigint: 'integer',
  float: 'number',
  decimal: 'number',
  boolean: 'boolean',
  date: 'date',
  datetime: 'datetime',
  time: 'time',
};

export function isNumeric(type: ValueType): boolean {
  return type === 'integer' || type === 'number';
}

export function valueTypeOf(type: FieldType): ValueType {
  return VALUE_TYPES[type.kind];
}

/** Of a type as a model or a report spells it, such as `varchar(50)`. */
export function declaredType(spelling: string): ValueType {
  return valueTypeOf(parseFieldType(spelling));
}

/** The field type that holds every value of the type. */
export function widestFieldType(type: ValueType): FieldType {
  if (type === 'integer') return { kind: 'bigint' };
  return type === 'number' ? { kind: 'float' } : { kind: type };
}

const CONVERSIONS: Readonly<Record<Exclude<ValueType, 'text'>, readonly ValueType[]>> = {
  integer: ['number'],
  number: ['integer'],
  boolean: ['integer'],
  date: ['datetime'],
  datetime: ['date', 'time'],
  time: [],
};

export function isConvertible(from: ValueType, to: ValueType): boolean {
  return from === to || from === 'text' || to === 'text' || CONVERSIONS[from].includes(to);
}

/** What a field can hold, for a message: `a whole number of up to 10 digits`. */
export function fieldTypePhrase(type: FieldType): string {
  if (type.kind === 'text' && type.length) return `text of up to ${type.length} characters`;
  if (type.kind === 'integer') return 'a whole number up to 2,147,483,647';
  if (type.kind === 'decimal' && type.precision) {
    return `a number of up to ${type.precision} digits with ${type.scale ?? 0} decimals`;
  }
  return TYPE_PHRASES[valueTypeOf(type)];
}
