import type { StepOf } from '../../../spec/relations/relation.ts';

/** The ledger's reason for a row whose matches are not as its join declares. */
export function cardinalityReason(what: string, declared: StepOf<'join'>['expect']): string {
  return `${what}, but the join is ${declared}`;
}

export function isCardinalityReason(reason: string): boolean {
  return /, but the join is (one|many)-to-(one|many)$/.test(reason);
}
