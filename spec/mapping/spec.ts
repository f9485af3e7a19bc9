import type { TargetModel } from '../target/target-model.ts';

/** How a source becomes a target. Text that the user has not written is empty, never undefined. */
export interface Spec {
  readonly title: string;
  /** The scan report's path from the spec's folder, with `/`. The spec opens without the file. */
  readonly report?: string;
  readonly target: SpecTarget;
  readonly mappings: readonly TableMapping[];
  /** Target tables that come first, in this order. The rest follow in the model's order. */
  readonly targetOrder: readonly string[];
  readonly targetNotes: readonly TargetTableNote[];
  /** Tables that the canvas does not show. It changes nothing else. */
  readonly hidden?: { readonly source: readonly string[]; readonly target: readonly string[] };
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
  /** Unique in the spec, and the same after any edit. A table pair can have several mappings. */
  readonly id: string;
  readonly from: string;
  readonly to: string;
  /** The expressions that make up the natural key behind the target's id. */
  readonly key: readonly string[];
  /** The condition that a row must meet to be loaded. */
  readonly where?: string;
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

/** A value map and a reference read their `expression` where they have one, and else their arrows. */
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
  | { readonly kind: 'reference'; readonly expression?: string; readonly table: string };

/** The id of a mapping that the file gives none. */
export function defaultMappingId(from: string, to: string): string {
  return `${from} to ${to}`;
}
