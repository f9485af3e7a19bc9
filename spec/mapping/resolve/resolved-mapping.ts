import type { ConceptLookup, ConceptRole } from '../../concepts/concept-lookup.ts';
import type { Typed } from '../../expression/typed.ts';
import type { ResolvedIncremental } from '../../incremental/resolve-incremental.ts';
import type { Pipeline } from '../../relations/resolve/pipeline.ts';
import type { TargetField, TargetTable } from '../../target/target-model.ts';
import type { Bridge } from '../../warehouse/bridges.ts';
import type { Problem } from '../check/problem.ts';
import type { ConceptRule, FieldMapping, Literal, ReferencePolicy, TableMapping } from '../spec.ts';

/** A mapping with its names found and its expressions typed. What has a problem is left out. */
export interface ResolvedMapping {
  /** With its preset written out. */
  readonly mapping: TableMapping;
  /** Where its rows come from, and its steps. */
  readonly input?: Pipeline;
  readonly target?: TargetTable;
  /** Of a mapping into a bridge. Its rows are staged with the group, and its key is their owner's. */
  readonly bridge?: Bridge;
  readonly where?: Typed;
  /** The natural key, as texts: the mapping's `key`, or else what it fills the id field from. */
  readonly key: readonly Typed[];
  readonly id?: { readonly field: TargetField; readonly isNumbered: boolean };
  readonly fills: readonly Fill[];
  readonly incremental?: ResolvedIncremental;
  /** Of a mapping from the stem table to an event table. */
  readonly route?: Route;
  /** Of a mapping into the stem table, from `withRoutes`: where its rows can go. */
  readonly routes?: readonly Route[];
  /** The table, among `routes`, for a row whose domain has none. */
  readonly fallback?: string;
  /** Those that can be told from this mapping alone. */
  readonly problems: readonly Problem[];
}

export interface Route {
  readonly table: string;
  readonly domain: string;
  /** The table's required end date, which is worked out from the start where a row has no end. */
  readonly defaultEnd?: string;
}

export type ResolvedRoute = ResolvedMapping & { readonly route: Route };

export function isRoute(mapping: ResolvedMapping): mapping is ResolvedRoute {
  return mapping.route !== undefined;
}

export type ConceptFill = Fill & { readonly kind: 'concept' };

export type ReferenceFill = Fill & Reference;

export interface Reference {
  readonly kind: 'reference';
  /** Texts, unless the kind of the table asks for another type. */
  readonly key: readonly Typed[];
  readonly table: TargetTable;
  readonly missing: ReferencePolicy;
  /** A datetime, which chooses among a member's versions. Without it, the current one is taken. */
  readonly at?: Typed;
  /** Of a minidimension: for each part of the key, the table of bands that it is looked up in. */
  readonly bands?: readonly (TargetTable | undefined)[];
}

export type Fill = {
  readonly field: TargetField;
  readonly written: FieldMapping;
  /** The spec has no rule for it: its role says what it holds. */
  readonly isImplied?: boolean;
} & FillRule;

export type FillRule =
  | { readonly kind: 'value'; readonly value: Typed }
  | {
      readonly kind: 'values';
      readonly input: Typed;
      readonly entries: readonly { readonly from: string; readonly to: Literal }[];
      readonly otherwise?: Literal;
    }
  | Reference
  | ({
      readonly kind: 'concept';
      readonly lookup: ConceptLookup;
      readonly role: ConceptRole;
      readonly label?: Typed;
      /** Whether each of a code's concepts gives a row. Otherwise the lowest is taken. */
      readonly fansOut: boolean;
    } & Pick<ConceptRule, 'domain' | 'several' | 'missing'>);

/** The source's values that a rule reads. */
export function inputsOf(rule: FillRule): readonly Typed[] {
  if (rule.kind === 'reference') return rule.key;
  if (rule.kind === 'concept') {
    const { lookup, label } = rule;
    return [lookup.code, lookup.vocabularyFrom, label].filter((input) => input !== undefined);
  }
  return [rule.kind === 'value' ? rule.value : rule.input];
}

export function expressionsOf({ where, key, fills, incremental }: ResolvedMapping): Typed[] {
  const times = fills.flatMap((fill) => (fill.kind === 'reference' && fill.at) || []);
  return [
    ...(where ? [where] : []),
    ...key,
    ...fills.flatMap(inputsOf),
    ...times,
    ...(incremental?.reads ?? []),
  ];
}
