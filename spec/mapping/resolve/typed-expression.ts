import { checkTypes, type FieldLookup } from '../../expression/check-types.ts';
import { parseExpression } from '../../expression/parse.ts';
import { operandsOf, type Typed } from '../../expression/typed.ts';
import { requireFewNodes } from '../../expression/within-limits.ts';
import { findByName } from '../../names/find-by-name.ts';
import { parameterFacts } from '../../relations/parameters.ts';
import type { Parameter } from '../../relations/relation.ts';
import type { SourceTable } from '../spec.ts';

/** What an expression can name. */
export interface Names {
  readonly findField: FieldLookup;
  readonly source?: SourceTable;
  readonly parameters?: readonly Parameter[];
}

/** Text that is a field's whole name needs no quotes, as in `key: Patient ID`. */
export function typedExpression(text: string, { findField, source, parameters }: Names): Typed {
  const name = findByName(source?.fields ?? [], text.trim())?.name;
  const expression =
    name === undefined
      ? parseExpression(text)
      : ({ kind: 'field', name, start: text.search(/\S/), end: text.trimEnd().length } as const);
  const typed = checkTypes(expression, findField, parameters?.map(parameterFacts));
  requireFewNodes(typed, operandsOf);
  return typed;
}
