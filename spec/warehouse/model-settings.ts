import { type FieldType, parseFieldType } from '../target/field-type.ts';
import type { FieldRole, TableKind, TargetField, TargetTable } from '../target/target-model.ts';

// Which settings of a model go with which kind of table. The checks and the forms both read this.

export type KindOrPlain = TableKind | 'plain';
type Kinds = readonly KindOrPlain[];

/** The kinds whose rows are members with an id, which facts point to. */
export const MEMBER_KINDS: Kinds = ['dimension', 'minidimension', 'band', 'calendar', 'group'];

const DERIVED: Kinds = ['aggregate', 'cohort'];

export const TABLE_SETTINGS = {
  factType: ['fact'],
  grain: ['fact', 'aggregate', 'dimension', 'band', 'plain'],
  time: ['fact', 'plain'],
  partition: ['fact', 'aggregate', 'plain'],
  calendar: ['calendar'],
  of: DERIVED,
  where: DERIVED,
  hierarchies: ['dimension', 'minidimension', 'band', 'calendar'],
} as const satisfies Partial<Record<keyof TargetTable, Kinds>>;

export const FIELD_SETTINGS = {
  history: ['dimension'],
  previous: ['dimension'],
  measure: ['fact', ...DERIVED],
  of: DERIVED,
  lag: ['fact'],
  part: ['calendar'],
} as const satisfies Partial<Record<keyof TargetField, Kinds>>;

export type TableSetting = keyof typeof TABLE_SETTINGS;
export type FieldSetting = keyof typeof FIELD_SETTINGS;

export interface Values {
  /** As in "It must hold …". */
  readonly phrase: string;
  readonly types: readonly FieldType['kind'][];
}

export const DATES: Values = { phrase: 'a date or a datetime', types: ['date', 'datetime'] };
export const WHOLE: Values = { phrase: 'an integer or a bigint', types: ['integer', 'bigint'] };
export const NUMBERS: Values = { phrase: 'a number', types: [...WHOLE.types, 'float', 'decimal'] };
export const FRACTIONS: Values = { phrase: 'a float or a decimal', types: ['float', 'decimal'] };
const FLAGS: Values = { phrase: 'a boolean or an integer', types: ['boolean', ...WHOLE.types] };

export const ROLE_SETTINGS: Readonly<Record<FieldRole, { kinds: Kinds; holds?: Values }>> = {
  'natural key': { kinds: [...MEMBER_KINDS, 'bridge', 'fact', 'plain'] },
  effective: { kinds: ['dimension'], holds: DATES },
  end: { kinds: ['dimension'], holds: DATES },
  current: { kinds: ['dimension'], holds: FLAGS },
  inferred: { kinds: ['dimension'], holds: FLAGS },
  voided: { kinds: ['dimension', 'band', 'fact', 'plain'], holds: FLAGS },
  low: { kinds: ['band'] },
  high: { kinds: ['band'] },
  'member count': { kinds: ['group'], holds: WHOLE },
  weight: { kinds: ['bridge'], holds: FRACTIONS },
};

export function isOfKind({ kind }: Pick<TargetTable, 'kind'>, kinds: Kinds): boolean {
  return kinds.includes(kind ?? 'plain');
}

export function holds(field: TargetField, values: Values): boolean {
  return values.types.includes(parseFieldType(field.type).kind);
}

/** The settings of a list that a table of this kind cannot have. */
export function settingsNotFor<Setting extends string>(
  table: Pick<TargetTable, 'kind'>,
  settings: Readonly<Record<Setting, Kinds>>,
): Setting[] {
  const unfit: Setting[] = [];
  for (const setting in settings) if (!isOfKind(table, settings[setting])) unfit.push(setting);
  return unfit;
}

/** `a fact`, `an aggregate`, `a plain table`. */
export function kindPhrase(kind: KindOrPlain = 'plain'): string {
  if (kind === 'plain') return 'a plain table';
  return kind === 'aggregate' ? 'an aggregate' : `a ${kind}`;
}

export function isMart({ kind }: TargetTable): boolean {
  return kind === 'aggregate' || kind === 'cohort';
}
