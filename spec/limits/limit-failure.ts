import { withCommas } from '../counted.ts';
import { Failure } from '../failure.ts';
import type { Limit } from './limits.ts';

/** Input past a limit. Code that does not know the file's name leaves it to a caller that does. */
export class LimitFailure extends Failure {
  readonly limit: Limit;
  readonly subject?: string;

  constructor(limit: Limit, subject?: string) {
    super(pastLimit(limit, subject ?? 'The file'));
    this.limit = limit;
    this.subject = subject;
  }

  in(file: string): LimitFailure {
    return this.subject ? this : new LimitFailure(this.limit, file);
  }
}

export function requireWithin(limit: Limit, amount: number, subject?: string): void {
  if (amount > limit.most) throw new LimitFailure(limit, subject);
}

/** The refusal, with its remedy. */
export function pastLimit(limit: Limit, subject = 'This'): string {
  return `${subject} has more than ${amountOf(limit)}, the limit for ${limit.of}. ${limit.remedy}`;
}

/** `50 MB`, `1,000 tables`. */
export function amountOf({ most, unit }: Limit): string {
  if (unit !== 'bytes') return `${withCommas(most)} ${unit}`;
  return most >= 1e9 ? `${Math.round(most / 1e8) / 10} GB` : `${most / 1e6} MB`;
}
