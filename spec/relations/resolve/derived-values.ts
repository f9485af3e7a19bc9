import { SIGNATURES } from '../../expression/operators.ts';
import { operandsOf, type Typed } from '../../expression/typed.ts';
import { pastLimit } from '../../limits/limit-failure.ts';
import { LIMITS } from '../../limits/limits.ts';
import type { Step } from '../relation.ts';
import type { Action } from './pipeline.ts';
import { StepError } from './step-scope.ts';

/** Keeps what one list of steps derives within its limits. */
export class DerivedValues {
  #count = 0;
  /** For each value, the most calculations that lead to it one after another. */
  readonly #chains = new Map<string, number>();

  /** Comes before the step is resolved, which takes long for very many values. */
  count(step: Step): void {
    this.#count += step.kind === 'derive' ? step.values.length : 0;
    if (this.#count > LIMITS.derived.most) throw new StepError(pastLimit(LIMITS.derived));
  }

  /** A calculation that can fail is a level of subqueries, which databases plan in quadratic time. */
  follow(action: Action): void {
    if (action.kind !== 'derive') return;
    const length = this.#chainOf(action.value);
    if (length > LIMITS.calculations.most) throw new StepError(pastLimit(LIMITS.calculations));
    this.#chains.set(action.name, length);
  }

  #chainOf(value: Typed): number {
    if (value.kind === 'field') return this.#chains.get(value.name) ?? 0;
    const own = value.kind === 'call' && SIGNATURES[value.name].canFail ? 1 : 0;
    return own + operandsOf(value).reduce((most, each) => Math.max(most, this.#chainOf(each)), 0);
  }
}
