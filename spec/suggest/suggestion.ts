import type { SpecChange } from '../mapping/edits/spec-change.ts';

interface Suggestion {
  readonly sourceTable: string;
  readonly targetTable: string;
  readonly reason: string;
  /** Sure enough to be applied without being looked at one by one. */
  readonly confident: boolean;
}

export interface TableSuggestion extends Suggestion {
  /** From 0 to 1. */
  readonly score: number;
  /** Required fields that a likely mapping has no rule for, so that it is not confident. */
  readonly lacks?: readonly string[];
}

export interface FieldSuggestion extends Suggestion {
  readonly mapping: string;
  readonly sourceField: string;
  readonly targetField: string;
  readonly score: number;
  /** What the arrow does, in a few words. */
  readonly rule: string;
  /** Its target already has an arrow from another field. */
  readonly isBesideOthers?: boolean;
  readonly changes: readonly SpecChange[];
}

/** What a mapping needs besides its arrows: a constant, a filter, an end date. */
export interface RuleSuggestion extends Suggestion {
  readonly mapping: string;
  readonly targetField?: string;
  readonly rule: string;
  readonly changes: readonly SpecChange[];
}

export type AnySuggestion = TableSuggestion | FieldSuggestion | RuleSuggestion;

export interface MappingSuggestions {
  /** Up to five for each source field that has no arrow yet, in the fields' order, best first. */
  readonly fields: readonly FieldSuggestion[];
  /** Confident arrows from source fields that already have one. */
  readonly furtherFields: readonly FieldSuggestion[];
  readonly rules: readonly RuleSuggestion[];
}

export const MOST_CANDIDATES = 5;

/** Below this score a suggestion is listed only on request. */
export const WORTH_SHOWING = 0.5;

/** Below this it is a guess from the type alone. */
export const WORTH_LISTING = 0.1;

export function rounded(score: number): number {
  return Math.round(1000 * score) / 1000;
}

export function scoreText(score: number): string {
  return `${Math.round(100 * score)}%`;
}
