const NAMES: Readonly<Record<string, string>> = {
  A1: 'ARRAY',
  AN: 'ARRAY',
  AT: 'TIME',
  BF: 'BYTE',
  BO: 'BLOB',
  BV: 'VARBYTE',
  CF: 'CHAR',
  CO: 'CLOB',
  CV: 'VARCHAR',
  D: 'DECIMAL',
  DA: 'DATE',
  DT: 'DATASET',
  F: 'FLOAT',
  I: 'INTEGER',
  I1: 'BYTEINT',
  I2: 'SMALLINT',
  I8: 'BIGINT',
  JN: 'JSON',
  N: 'NUMBER',
  SZ: 'TIMESTAMP WITH TIME ZONE',
  TS: 'TIMESTAMP',
  TZ: 'TIME WITH TIME ZONE',
  UT: 'UDT',
  XM: 'XML',
};

/** For a code of the data dictionary. */
export function typeName(padded: string): string {
  const code = padded.trim();
  if (/^P[DMSTZ]$/.test(code)) return 'PERIOD';
  if (/^(YR|YM|MO|DY|DH|DM|DS|HR|HM|HS|MI|MS|SC)$/.test(code)) return 'INTERVAL';
  return NAMES[code] ?? code;
}
