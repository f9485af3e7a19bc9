import type { FieldType } from '../target/field-type.ts';
import type { Operation } from './operators.ts';
import type { Span } from './tokens.ts';
import type { ValueType } from './value-type.ts';

/** An expression in which every value has its type, and every conversion is spelled out. */
export type Typed = Span & { readonly type: ValueType } & (
    | ({ readonly kind: 'field' } & FieldFacts)
    | ({ readonly kind: 'parameter' } & ParameterFacts)
    | { readonly kind: 'literal'; readonly value: string | null }
    | { readonly kind: 'call'; readonly name: Operation; readonly args: readonly Typed[] }
    | {
        readonly kind: 'case';
        readonly branches: readonly { readonly when: Typed; readonly result: Typed }[];
        readonly otherwise?: Typed;
      }
    | ({ readonly kind: 'convert'; readonly value: Typed; readonly to: FieldType } & Reading)
  );

export interface ParameterFacts {
  readonly name: string;
  readonly type: ValueType;
  /** For this run: one that `isLiteralOf` accepts, or null while there is none. */
  readonly value: string | null;
}

export interface FieldFacts {
  readonly name: string;
  /** Of a column that is worked out, such as an aggregate. A source field has none: it is text. */
  readonly storedAs?: ValueType;
  /** What the profile found in the field's text. */
  readonly holds: ValueType;
  readonly format?: string;
  /** The profile found text that is no number or date. Otherwise `text` means that it is unknown. */
  readonly isKnownText?: boolean;
}

export interface Reading {
  /** How the text is spelled: a date format, or one of `NUMBER_FORMATS`. */
  readonly format?: string;
  /** A value that does not convert becomes null. Otherwise it rejects its row. */
  readonly isLenient?: boolean;
}

export function operandsOf(node: Typed): readonly Typed[] {
  if (node.kind === 'call') return node.args;
  if (node.kind === 'convert') return [node.value];
  if (node.kind !== 'case') return [];
  const branches = node.branches.flatMap(({ when, result }) => [when, result]);
  return node.otherwise ? [...branches, node.otherwise] : branches;
}

/** The node and everything in it. */
export function nodesOf(node: Typed): Typed[] {
  const nodes: Typed[] = [];
  const visit = (each: Typed): void => {
    nodes.push(each);
    for (const operand of operandsOf(each)) visit(operand);
  };
  visit(node);
  return nodes;
}

export function fieldNamesOf(node: Typed): string[] {
  const names = new Set<string>();
  for (const each of nodesOf(node)) if (each.kind === 'field') names.add(each.name);
  return [...names];
}

/** Of an equation. Any other condition has none. */
export function sidesOf(condition: Typed): readonly Typed[] {
  return condition.kind === 'call' && condition.name === '=' ? condition.args : [];
}
