import memoize from 'memoize';
import { groupsByKey } from '../group-by.ts';
import type { KeyFacts } from './key-facts.ts';
import { isWordForPerson, type KeyName, keyName, rowName } from './key-names.ts';

interface NamedKey<Field> extends KeyName {
  readonly field: Field;
  /** The `rowName` of its table. */
  readonly row: string;
}

/** A shorter ending of a name is too often chance, as `test` is in `latest`. */
const SHORTEST_ENDING = 5;

/** Whether the field is named as its table's own key: `Id` or `patient_id` in `patients`. */
export function isOwnKeyName({ table, name }: KeyFacts): boolean {
  return isOwn({ row: rowName(table), ...keyName(name) });
}

/** The key that each field is named after, if any. Names are looked up, never compared in pairs. */
export function parentsByName<Field extends KeyFacts>(fields: readonly Field[]): Map<Field, Field> {
  const rowOf = memoize(rowName);
  const named = fields.map((field) => ({
    field,
    row: rowOf(field.table),
    ...keyName(field.name),
  }));
  const keys = named
    .filter((key) => key.isMarked && (key.field.isUnique ?? isOwn(key)))
    .sort(likeliestParentFirst);
  const byRow = groupsByKey(keys.filter(isOwn), ({ row }) => row);
  const byName = groupsByKey(keys, ({ whole }) => whole);
  const ownKeyOf = (row: string): NamedKey<Field> | undefined => byRow.get(row)?.[0];
  const personKey = keys.find((key) => isOwn(key) && isWordForPerson(key.row));

  function parentOf(child: NamedKey<Field>): NamedKey<Field> | undefined {
    // Each month's file of visits has a visit_id of its own.
    if (child.subject === '' || isOwn(child)) return undefined;
    // A provider's ENCOUNTERS is how many there were.
    if (!child.isMarked && /[^sui]s$/.test(child.whole)) return undefined;
    const namesake = child.isMarked ? byName.get(child.whole)?.[0] : undefined;
    if (namesake && isOwn(namesake)) return namesake;
    const exact = ownKeyOf(child.subject);
    if (exact) return child.isMarked || couldHold(exact.field, child.field) ? exact : undefined;

    const likely = [
      ...endingsOf(child.subject).map(ownKeyOf),
      isWordForPerson(child.subject) ? personKey : undefined,
      // Two tables that both number their rows in `row_id` have nothing to do with each other.
      child.field.isUnique && !isWordForPerson(child.subject) ? undefined : namesake,
    ];
    return likely.find((key) => key && key !== child && couldHold(key.field, child.field));
  }

  return new Map(
    named.flatMap((child) => {
      const parent = parentOf(child);
      return parent ? [[child.field, parent.field] as const] : [];
    }),
  );
}

function isOwn({ subject, isMarked, row }: KeyName & { row: string }): boolean {
  return isMarked && (subject === '' || subject === row);
}

function likeliestParentFirst(a: NamedKey<KeyFacts>, b: NamedKey<KeyFacts>): number {
  const rank = (key: NamedKey<KeyFacts>): number =>
    2 * Number(isOwn(key)) + Number(isWordForPerson(key.row));
  return rank(b) - rank(a) || (b.field.distinct ?? 0) - (a.field.distinct ?? 0);
}

/** Longest first: `secondarypayer` ends in `payer`. */
function endingsOf(subject: string): string[] {
  const length = Math.max(0, subject.length - SHORTEST_ENDING);
  return Array.from({ length }, (_, at) => subject.slice(at + 1));
}

/** Real tables have some orphans, so a few more values than the key has are no objection. */
function couldHold(key: KeyFacts, child: KeyFacts): boolean {
  if (child.isNumber && key.isNumber === false) return false;
  const isLonger = (child.maxLength ?? 0) > (key.maxLength || Number.POSITIVE_INFINITY);
  return !isLonger && (child.distinct ?? 0) <= 1.25 * (key.distinct || Number.POSITIVE_INFINITY);
}
