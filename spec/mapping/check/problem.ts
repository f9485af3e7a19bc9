import { isEqual } from 'es-toolkit/predicate';
import type { Span } from '../../expression/tokens.ts';
import type { SpecChange } from '../edits/spec-change.ts';
import type { Place } from '../place.ts';
import type { FieldMapping, TableMapping } from '../spec.ts';

/**
 * An `error` is a mistake. A `todo` is valid as documentation, but the load needs more. Both keep
 * the load from running. With a `warning` it runs.
 */
export type Severity = 'error' | 'todo' | 'warning';

/** One way to mend a problem. It is applied only when the user picks it. */
export interface Fix {
  /** What it does, in the imperative. */
  readonly label: string;
  readonly changes: readonly SpecChange[];
}

export interface Problem {
  readonly severity: Severity;
  /** The cause and the remedy. It does not repeat the place. */
  readonly message: string;
  readonly place: Place;
  /** The required target fields that a mapping lacks, where that is the problem. */
  readonly missing?: readonly string[];
  /** Of the relation's or the mapping's steps, the one at fault, from 0. */
  readonly step?: number;
  readonly fixes?: readonly Fix[];
  /** The expression at fault, and the stretch of it. */
  readonly within?: Span & {
    readonly part: 'key' | 'where' | 'rule' | 'step';
    readonly text: string;
  };
}

export function blocksLoad({ severity }: Problem): boolean {
  return severity !== 'warning';
}

export function mappingProblem(
  severity: Severity,
  { id }: Pick<TableMapping, 'id'>,
  message: string,
): Problem {
  return { severity, message, place: { kind: 'mapping', mapping: id } };
}

/** A problem with how a mapping fills one field. */
export function fillProblem(
  severity: Severity,
  { id }: Pick<TableMapping, 'id'>,
  { written }: { readonly written: FieldMapping },
  message: string,
): Problem {
  return { severity, message, place: { kind: 'field', mapping: id, target: written.target } };
}

export function isError({ severity }: Problem): boolean {
  return severity === 'error';
}

export function problemsAt(problems: readonly Problem[], place: Place): Problem[] {
  return problems.filter(
    (problem) => problem.place.kind === place.kind && isEqual(problem.place, place),
  );
}

/** Those of the table itself, and those of its fields. */
export function problemsOfTable(problems: readonly Problem[], table: string): Problem[] {
  return problems.filter(({ place }) => 'table' in place && place.table === table);
}
