import { upperFirst } from 'es-toolkit/string';
import type { FieldDisclosure } from '../profile/scan-report.ts';
import type { Identifier } from './identifiers/identifier.ts';

// Reasons give no counts: those could be the small numbers that ROUND_COUNTS_TO hides.

/** Why a list of values is not complete. */
interface LeftOut {
  readonly rare: boolean;
  readonly identifying: boolean;
  readonly beyondLimit: boolean;
}

export function withheldReason({ kind, judgedBy }: Identifier): string {
  return `${upperFirst(kind)}, judged by its ${judgedBy}.`;
}

/** What `withheldReason` was given, as far as a report's text can be trusted. */
export function kindInReason(reason: string): string | undefined {
  return /^(.+), judged by its /.exec(reason)?.[1]?.toLowerCase();
}

/** `threshold` is such as `25 people`, or undefined where there is none. */
export function listedDisclosure(
  listed: number,
  leftOut: LeftOut,
  threshold: string | undefined,
): Pick<FieldDisclosure, 'decision' | 'reason'> {
  const causes = [
    leftOut.rare && `values of fewer than ${threshold}`,
    leftOut.identifying && 'values that look like identifiers',
    leftOut.beyondLimit && 'values beyond MAX_DISTINCT_VALUES',
  ].filter(Boolean);
  if (causes.length === 0) {
    const reason = threshold ? `Every value has at least ${threshold}.` : 'Every value is listed.';
    return { decision: 'listed', reason };
  }
  return {
    decision: listed > 0 ? 'partly listed' : 'none listed',
    reason: `Left out: ${causes.join('; ')}.`,
  };
}
