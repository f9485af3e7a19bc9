import { expect, test } from 'vitest';
import { parseFieldType } from '../../spec/target/field-type.ts';

test.each([
  ['INT(11)', { kind: 'integer' }],
  ['big integer', { kind: 'bigint' }],
  ['numeric', { kind: 'decimal' }],
  ['NUMBER(14, 3)', { kind: 'decimal', precision: 14, scale: 3 }],
  ['decimal(9)', { kind: 'decimal', precision: 9, scale: 0 }],
  ['double precision', { kind: 'float' }],
  ['bit', { kind: 'boolean' }],
  ['date', { kind: 'date' }],
  ['datetime2(3)', { kind: 'datetime' }],
  ['timestamp with time zone', { kind: 'datetime' }],
  ['time', { kind: 'time' }],
  ['varchar2(50 char)', { kind: 'text', length: 50 }],
  ['varchar(MAX)', { kind: 'text' }],
  ['interval', { kind: 'text' }],
  ['long varchar', { kind: 'text' }],
])('the declared type %s is read', (declared, expected) => {
  expect(parseFieldType(declared)).toEqual(expected);
});
