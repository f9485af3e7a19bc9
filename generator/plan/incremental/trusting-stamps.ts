import type { Fill } from '../../../spec/mapping/resolve/resolved-mapping.ts';
import { rowsReadBy } from '../../../spec/relations/resolve/pipeline.ts';
import type { IncrementalMapping } from './memory.ts';
import { cannotRepoint } from './repoint.ts';

/** A dimension takes a member that it is not given for one that is gone. */
export function isFlaggingMembers({ target, incremental }: IncrementalMapping): boolean {
  return target.kind === 'dimension' && incremental.deleted === 'flag';
}

/** Why a row can change although its stamp does not, if it can. */
export function whyStampsFail(resolved: IncrementalMapping): string | undefined {
  const { input, isEarly, stamps } = resolved.incremental;
  if (isFlaggingMembers(resolved)) return 'it flags the members that its source lacks';
  const [first, other] = rowsReadBy(input);
  if (other) return `it also reads ${other.table.name}`;
  if (first?.kind !== 'source' && first?.kind !== 'target') return `it reads ${first?.table.name}`;
  if (!isEarly || stamps.length === 0) return 'its keys or its stamps come out of its steps';
  if (input.steps.some((step) => step.kind === 'merge' && step.member.length > 0)) {
    return 'its rows are found by those that they were merged from';
  }
  return resolved.fills.map(whyLookupFails).find(Boolean);
}

function whyLookupFails(fill: Fill): string | undefined {
  if (fill.kind === 'concept') return `${fill.field.name} is looked up among concepts`;
  if (fill.kind !== 'reference') return undefined;
  const { kind, name, fields } = fill.table;
  if (kind === 'dimension') return cannotRepoint(fill);
  // A minidimension's references are to bands.
  const isFixed = kind === 'minidimension' && !fields.some(({ references }) => references);
  if (kind === 'calendar' || isFixed) return undefined;
  return `${fill.field.name} is looked up in ${name}`;
}
