import { UsageFailure } from '../failure.ts';
import type { Identifier } from './identifiers/identifier.ts';
import { matchesField, matchesTable, type Pattern } from './patterns.ts';
import { withheldReason } from './reasons.ts';

/** What the custodian asked for. */
export interface DisclosurePolicy {
  readonly minCellCount: number;
  readonly maxValues: number;
  readonly roundCountsTo: number;
  /** A table that none of these match has its key detected. */
  readonly personKeys: readonly Pattern[] | 'none';
  readonly withhold: readonly Pattern[];
  readonly reveal: readonly Pattern[];
  readonly publicTables: readonly Pattern[];
}

type Verdict =
  | { readonly list: 'nothing'; readonly reason: string }
  | { readonly list: 'values' | 'words'; readonly isRevealed: boolean };

export function isPublic(policy: DisclosurePolicy, table: string): boolean {
  return matchesTable(policy.publicTables, table);
}

/** How many people a value of the table needs. */
export function thresholdOf(policy: DisclosurePolicy, table: string): number {
  return isPublic(policy, table) ? 1 : policy.minCellCount;
}

export function judgeField(
  policy: DisclosurePolicy,
  table: string,
  { name, identifier, isBinary }: { name: string; identifier?: Identifier; isBinary?: boolean },
): Verdict {
  if (isBinary) return { list: 'nothing', reason: 'Binary: only emptiness and length are read.' };
  if (matchesField(policy.withhold, table, name)) {
    return { list: 'nothing', reason: 'Named in WITHHOLD_FIELDS.' };
  }
  const isRevealed = matchesField(policy.reveal, table, name);
  if (!identifier || (identifier.isGuess && isPublic(policy, table))) {
    return { list: 'values', isRevealed };
  }
  if (!isRevealed) return { list: 'nothing', reason: withheldReason(identifier) };
  return { list: identifier.kind === 'free text' ? 'words' : 'values', isRevealed };
}

/**
 * A slip in a pattern that should protect would disclose, so it is refused. One that should only
 * disclose gives a warning.
 */
export function checkPatterns(
  policy: DisclosurePolicy,
  tables: readonly { name: string; fields: readonly string[] }[],
): string[] {
  const unmatched = (patterns: readonly Pattern[]): Pattern[] =>
    patterns.filter(
      (pattern) =>
        pattern.text !== '*' &&
        !tables.some(({ name, fields }) => fields.some((it) => matchesField([pattern], name, it))),
    );
  const protective = {
    WITHHOLD_FIELDS: policy.withhold,
    PERSON_KEY: policy.personKeys === 'none' ? [] : policy.personKeys,
  };
  for (const [key, patterns] of Object.entries(protective)) {
    const [slip] = unmatched(patterns);
    if (!slip) continue;
    throw new UsageFailure(
      `${key} names "${slip.text}", but the source has no such field, so nothing was scanned. ` +
        'Correct it, as table.field, or remove it.',
    );
  }
  return [
    ...unmatched(policy.reveal).map(({ text }) => `REVEAL_FIELDS: no field matches "${text}".`),
    ...policy.publicTables
      .filter((pattern) => !tables.some(({ name }) => matchesTable([pattern], name)))
      .map(({ text }) => `PUBLIC_TABLES: no table matches "${text}".`),
  ];
}
