export type IdentifierKind =
  | 'person number'
  | 'staff number'
  | 'record number'
  | 'national id'
  | 'account or device number'
  | 'personal name'
  | 'phone number'
  | 'email address'
  | 'street address'
  | 'full postcode'
  | 'birth date'
  | 'death date'
  | 'coordinates'
  | 'free text';

/** Why a field counts as identifying. */
export interface Identifier {
  readonly kind: IdentifierKind;
  readonly judgedBy: 'name' | 'values' | 'use as the person key';
  /** Reference tables have such fields too, so the judgement does not hold in a public table. */
  readonly isGuess?: boolean;
}

/** What is known of a field when it is judged. */
export interface FieldEvidence {
  readonly table: string;
  readonly name: string;
  readonly type: string;
  /** Some distinct values, trimmed and not empty. There may be none. */
  readonly examples: readonly string[];
  /** Distinct values over rows, both without the empty ones. */
  readonly uniqueness?: number;
  /** Whether the table's values are counted by person, so that no one person's value is listed. */
  readonly countsPeople: boolean;
}
