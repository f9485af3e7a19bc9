import type { PlannedUnmapped } from '../../generator/plan/concepts/plan-unmapped.ts';
import { withCommas } from '../../spec/counted.ts';
import {
  type CountedCode,
  discloseUnmapped,
  type UnmappedCodes,
} from '../../spec/disclosure/disclose-unmapped.ts';
import type { LedgerEntry } from '../ledger-entry.ts';
import type { Session } from '../session.ts';

/** Below this share of mapped rows, the rule is likelier wrong than the source. */
const VERY_LOW_RATE = 0.2;

/** The codes without a concept that may be shared, for each field that has any. */
export async function readUnmapped(
  session: Session,
  planned: readonly PlannedUnmapped[],
  ledger: readonly LedgerEntry[],
): Promise<UnmappedCodes[]> {
  const found: UnmappedCodes[] = [];
  for (const { origin, codes, labelled } of planned) {
    const entry = ledger.find(({ mapping, to }) => to && mapping === origin.mapping);
    if (!entry || !mayHaveUnmapped(entry, origin.field)) continue;
    const common = await session.rows<CountedCode>(codes);
    const names = labelled && common.length > 0 ? await session.rows<CountedCode>(labelled) : [];
    const disclosed = discloseUnmapped(origin, common, names);
    if (disclosed.codes.length > 0 || disclosed.withheld) found.push(disclosed);
  }
  return found;
}

function mayHaveUnmapped({ coverage, reasons, filters }: LedgerEntry, field: string): boolean {
  return (
    coverage.some((each) => each.field === field && each.mapped < each.coded) ||
    [...reasons, ...filters].some(({ reason }) => reason.startsWith(`${field}: `))
  );
}

export function lowCoverageWarnings(ledger: readonly LedgerEntry[]): string[] {
  return ledger.flatMap(({ mapping, coverage }) =>
    coverage
      .filter(({ coded, mapped }) => mapped < VERY_LOW_RATE * coded)
      .map(
        ({ field, coded, mapped }) =>
          `${mapping}, ${field}: ${mapped > 0 ? `only ${withCommas(mapped)}` : 'none'} of ${withCommas(coded)} ` +
          'rows with a code got a concept. Check that the vocabulary is named as in its ' +
          'vocabulary_id and is in the download, and that the codes are spelled as there, dots and all.',
      ),
  );
}
