import type { ForeignKey } from '../profile/foreign-key.ts';
import { nameWords } from '../profile/name-words.ts';
import { findIdentifier } from './identifiers/find-identifier.ts';
import type { FieldEvidence, Identifier } from './identifiers/identifier.ts';
import type { ValueGroups } from './unnamed-ids/value-groups.ts';

/** A table as its first rows show it. */
export interface TableSketch {
  readonly name: string;
  readonly fields: readonly string[];
  readonly firstRows: readonly (readonly string[])[];
  readonly foreignKeys?: readonly ForeignKey[];
  readonly survey?: Survey;
}

/** Of the whole table. */
export interface Survey {
  readonly rows: number;
  /** About how many values each of its `fieldsToSurvey` has. */
  readonly distinct: ReadonlyMap<number, number>;
  /** For each of its `suspects`, and where it has a sex, of those of its `fieldsToSurvey` that repeat. */
  readonly groups?: ReadonlyMap<number, ValueGroups>;
  /** Those of its `rivalKeys` that change from row to row of the leading one. */
  readonly changing?: readonly number[];
}

export interface Candidate extends FieldEvidence {
  readonly field: number;
  readonly words: string;
  readonly identifier?: Identifier;
}

const FIRST_VALUES = 16;

const candidatesOf = new WeakMap<TableSketch['firstRows'], Candidate[]>();

export function candidates(table: TableSketch): Candidate[] {
  const known = candidatesOf.get(table.firstRows);
  if (known?.[0]?.table === table.name) return known;
  const found = table.fields.map((name, field) => {
    const values = table.firstRows.map((row) => row[field]?.trim() ?? '').filter(Boolean);
    const distinct = [...new Set(values)];
    const evidence = {
      table: table.name,
      name,
      type: '',
      countsPeople: true,
      examples: spreadOver(distinct),
      uniqueness: distinct.length / (values.length || 1),
    };
    return { field, words: nameWords(name), identifier: findIdentifier(evidence), ...evidence };
  });
  candidatesOf.set(table.firstRows, found);
  return found;
}

/** The same values in whatever order they came, since a database that profiles itself gives none. */
function spreadOver(distinct: readonly string[]): string[] {
  const step = Math.max(1, distinct.length / FIRST_VALUES);
  return distinct.toSorted().filter((_, at) => at % step < 1);
}

/** Some of a field's values: trimmed, and not empty. */
export function firstValues(rows: TableSketch['firstRows'], field: number): string[] {
  const values: string[] = [];
  for (const row of rows) {
    const value = row[field]?.trim();
    if (value) values.push(value);
    if (values.length === FIRST_VALUES) break;
  }
  return values;
}
