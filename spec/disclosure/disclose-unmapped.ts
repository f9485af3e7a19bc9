import { groupsByKey } from '../group-by.ts';
import type { SourcePlace } from '../mapping/spec.ts';
import { DEFAULT_MIN_CELL_COUNT } from './disclosed-report.ts';
import { identifierInValue } from './identifiers/by-value.ts';
import { findIdentifier } from './identifiers/find-identifier.ts';

/** The people that an unmapped code, or a description of it, must belong to. */
export const UNMAPPED_THRESHOLD = DEFAULT_MIN_CELL_COUNT;

/** A code that has no concept. With a `label`, only its rows that have this description. */
export interface CountedCode {
  readonly code: string;
  readonly vocabulary?: string | null;
  readonly label?: string | null;
  readonly rows: number;
  readonly people: number;
}

/** Where a concept field's codes come from. */
export interface CodeOrigin {
  readonly mapping: string;
  readonly field: string;
  /** The fields that make the code, and those that make its description, through all steps. */
  readonly codeFields: readonly SourcePlace[];
  readonly labelFields: readonly SourcePlace[];
  /** What the code means, by the spec's data dictionary. */
  readonly meanings: ReadonlyMap<string, string>;
  /** Where the source has no person, rows or parent records are counted in their place. */
  readonly counts: 'people' | 'stand-ins' | 'nothing';
}

interface UnmappedCode {
  readonly code: string;
  readonly vocabulary?: string;
  readonly name?: string;
  readonly rows: number;
}

declare const disclosed: unique symbol;

/** The unmapped codes of one field that may be shared, the commonest first. */
export type UnmappedCodes = {
  readonly mapping: string;
  readonly field: string;
  readonly codes: readonly UnmappedCode[];
  /** Why none is listed, whatever its count. */
  readonly withheld?: string;
} & { readonly [disclosed]: true };

/** Decides which codes without a concept, and which of their descriptions, may be shown. */
export function discloseUnmapped(
  origin: CodeOrigin,
  codes: readonly CountedCode[],
  labelled: readonly CountedCode[],
): UnmappedCodes {
  const { mapping, field, codeFields, labelFields, meanings } = origin;
  const shared = codes.filter(isShared);
  const identifier = identifierIn(
    origin,
    codeFields,
    shared.map(({ code }) => code),
  );
  const withheld =
    origin.counts === 'nothing'
      ? 'the source has a person, but the mapping does not load it, so people cannot be counted'
      : identifier && `it looks like an identifying field: ${identifier}`;

  const described = labelled.filter(isShared);
  const labels = described.flatMap(({ label }) => label ?? []);
  const harmless = identifierIn(origin, labelFields, labels) ? [] : described.toSorted(byRows);
  const byCode = groupsByKey(harmless, keyOf);
  const listed = (withheld ? [] : shared.toSorted(byRows)).map((each) => ({
    code: each.code,
    vocabulary: each.vocabulary ?? undefined,
    name: byCode.get(keyOf(each))?.[0].label ?? meanings.get(each.code),
    rows: each.rows,
  }));
  const result: Omit<UnmappedCodes, typeof disclosed> = { mapping, field, codes: listed, withheld };
  // The mark exists only in the type.
  return result as UnmappedCodes;
}

function isShared({ code, vocabulary, label, people }: CountedCode): boolean {
  const isHarmless = [code, vocabulary, label].every((text) => !identifierInValue(text ?? ''));
  return people >= UNMAPPED_THRESHOLD && isHarmless;
}

function identifierIn(
  { counts }: CodeOrigin,
  fields: readonly SourcePlace[],
  examples: readonly string[],
): string | undefined {
  const evidence = { type: '', examples, countsPeople: counts === 'people' };
  return fields.flatMap(
    ({ table, field }) => findIdentifier({ ...evidence, table, name: field })?.kind ?? [],
  )[0];
}

function keyOf({ code, vocabulary }: CountedCode): string {
  return JSON.stringify([code, vocabulary]);
}

function byRows(a: CountedCode, b: CountedCode): number {
  return b.rows - a.rows || (keyOf(a) + a.label < keyOf(b) + b.label ? -1 : 1);
}

/** Whether a field holds the number of a person, by its name alone. */
export function namesPerson(table: string, name: string): boolean {
  const evidence = { table, name, type: '', examples: [], countsPeople: true };
  return findIdentifier(evidence)?.kind === 'person number';
}
