import type { JsonSource } from '../entities/json-source.ts';
import type { ValueType } from '../expression/value-type.ts';
import type { Incremental } from '../incremental/incremental.ts';
import type { Parameter, Preset, Relation, Step } from '../relations/relation.ts';
import type { TargetModel } from '../target/target-model.ts';

/** How a source becomes a target. Text that the user has not written is empty, never undefined. */
export interface Spec {
  readonly title: string;
  /**
   * The scan report's path from the spec's folder, with `/`, and with its checksum if it lies
   * outside. The spec opens without the file.
   */
  readonly report?: string;
  readonly target: SpecTarget;
  /** Likewise, the vocabulary that a run takes where it is given none. */
  readonly vocabulary?: string;
  /** A run that has none gives concept 0 to every code, and warns. Otherwise it is refused. */
  readonly optionalVocabulary?: boolean;
  readonly parameters?: readonly Parameter[];
  readonly relations?: readonly Relation[];
  readonly mappings: readonly TableMapping[];
  /** Target tables that come first, in this order. The rest follow in the model's order. */
  readonly targetOrder: readonly string[];
  readonly targetNotes: readonly TargetTableNote[];
  /** Tables that the canvas does not show. It changes nothing else. */
  readonly hidden?: { readonly source: readonly string[]; readonly target: readonly string[] };
  /** Suggestions that the user has turned down, as `visits.csv.ward to visit_occurrence.care_site_id`. */
  readonly dismissed?: readonly string[];
  /** The source's structure, in the order in which it is shown. It holds no values. */
  readonly source: readonly SourceTable[];
  /** Tables and fields that a newer scan no longer has, kept for what was written about them. */
  readonly formerSource?: readonly SourceTable[];
}

/** A built-in model's id, or a whole model that is kept inside the spec. */
export type SpecTarget = string | TargetModel;

export interface SourceTable {
  readonly name: string;
  readonly description: string;
  readonly comment: string;
  /** Marks the source side of the stem table. The target table of this name is its other side. */
  readonly stem: boolean;
  /** A source may lack it. It then has no rows. */
  readonly optional?: boolean;
  /** It is raw JSON, and its one field holds each entity's text. */
  readonly json?: JsonSource;
  /** The spec does not describe its source, so the fields are those that it names. Never stored. */
  readonly isGuessed?: boolean;
  readonly fields: readonly SourceField[];
}

export interface SourceField {
  readonly name: string;
  /** As in `FieldProfile`. With `format`, it says how the field's text is read. */
  readonly type: string;
  readonly format?: string;
  readonly description: string;
  readonly comment: string;
  /** What the field's codes mean, from a data dictionary. */
  readonly labels?: readonly CodeLabel[];
  /** A source may lack it. It is then empty. */
  readonly optional?: boolean;
  /** Of a relation's field whose values already have their type. The source's own are text. */
  readonly storedAs?: ValueType;
  /** Of a relation's field: the table and the field whose values it passes on. */
  readonly origin?: SourcePlace;
}

/** A field of the source itself. */
export interface SourcePlace {
  readonly table: string;
  readonly field: string;
}

export interface CodeLabel {
  readonly code: string;
  readonly label: string;
}

export interface TargetTableNote {
  readonly name: string;
  readonly comment: string;
  /** Fields that come first, in this order. */
  readonly fieldOrder: readonly string[];
  readonly fields: readonly { readonly name: string; readonly comment: string }[];
}

export interface Notes {
  readonly logic: string;
  readonly comment: string;
  readonly completed: boolean;
}

export const NO_NOTES: Notes = { logic: '', comment: '', completed: false };

export interface TableMapping extends Notes {
  /** Unique in the spec, as a table pair can have several mappings. See `idAfterMove`. */
  readonly id: string;
  /** A source table, a relation, or one of the names in `relations/table-names.ts`. */
  readonly from: string;
  readonly to: string;
  /** What happens to the rows before `where`, the key and the fields see them. */
  readonly steps?: readonly Step[];
  readonly preset?: Preset;
  /** For the stem table: where a row goes whose concept names no event table. */
  readonly fallback?: string;
  /** The expressions that make up the natural key behind the target's id. */
  readonly key: readonly string[];
  /** The condition that a row must meet to be loaded. */
  readonly where?: string;
  /** The table keeps its rows between runs, and this mapping loads what changed. */
  readonly incremental?: Incremental;
  readonly fields: readonly FieldMapping[];
}

/** How one target field is filled. Its own notes are about the whole, such as a constant. */
export interface FieldMapping extends Notes {
  readonly target: string;
  /** Includes an arrow for each source field that the rule's expression names. */
  readonly arrows: readonly Arrow[];
  /** The rule as the user set it. `effectiveRule` gives the one that runs. */
  readonly rule?: Rule;
}

export interface Arrow extends Notes {
  readonly source: string;
}

/** A value as the user wrote it, which is cast to the target's type; or no value. */
export type Literal = string | null;

/** What becomes of a row whose value is not found. */
export const MISS_POLICIES = ['reject', 'filter', 'empty'] as const;
export type MissPolicy = (typeof MISS_POLICIES)[number];

/** A reference to a dimension can also make a late-arriving member, or take the unknown one. */
export const REFERENCE_POLICIES = [...MISS_POLICIES, 'infer', 'unknown'] as const;
export type ReferencePolicy = (typeof REFERENCE_POLICIES)[number];

export const CONCEPT_ROLES = ['standard', 'source', 'value', 'unit'] as const;

/** A value map, a reference and a concept read their `expression` where they have one, and else their arrows. */
export type Rule =
  | { readonly kind: 'copy' }
  | { readonly kind: 'constant'; readonly value: Literal }
  | { readonly kind: 'expression'; readonly expression: string }
  | {
      readonly kind: 'values';
      readonly expression?: string;
      readonly entries: readonly { readonly from: string; readonly to: Literal }[];
      /** Without it, a value that has no entry rejects its row. */
      readonly otherwise?: Literal;
    }
  | ReferenceRule
  | ConceptRule;

export interface ReferenceRule {
  readonly kind: 'reference';
  readonly expression?: string;
  readonly table: string;
  readonly missing?: ReferencePolicy;
  /** An expression: the time whose version of a member is meant. The default is the row's own. */
  readonly at?: string;
}

/** Looks a code up. Paths are from the spec's folder. */
export interface ConceptRule {
  readonly kind: 'concept';
  readonly expression?: string;
  readonly vocabularies: readonly string[];
  /** An expression that gives each row's vocabulary. */
  readonly vocabularyFrom?: string;
  /** A Usagi file, which goes before the vocabulary. */
  readonly usagi?: string;
  /** A file, or true for the vocabulary's own table. */
  readonly sourceToConceptMap?: string | true;
  readonly concept: (typeof CONCEPT_ROLES)[number];
  readonly domain?: string;
  /** An expression that describes the code, for the export to Usagi. */
  readonly label?: string;
  /** Where a code maps to several concepts: a row for each, or the lowest id. */
  readonly several?: 'rows' | 'lowest';
  readonly missing?: MissPolicy;
}

/** The id of a mapping that the file gives none. */
export function defaultMappingId(from: string, to: string): string {
  return `${from} to ${to}`;
}
