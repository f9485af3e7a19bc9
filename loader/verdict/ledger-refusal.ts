import type { Plan } from '../../generator/plan/plan.ts';
import type { LoadPlan } from '../../generator/plan/plan-load.ts';
import { isCardinalityReason } from '../../generator/plan/relations/cardinality.ts';
import { isModelBreach } from '../../generator/plan/tables/repeat-reasons.ts';
import { counted, withCommas } from '../../spec/counted.ts';
import { optionPhrase, type RejectLimit } from '../../spec/load-options.ts';
import { type LedgerEntry, loadedInto } from '../ledger-entry.ts';

export interface Limits {
  readonly rejectLimit: RejectLimit;
  readonly allowEmpty?: boolean;
}

/** Why a load that was built must not be published, if its ledger gives a reason. */
export function ledgerRefusal(
  plan: LoadPlan,
  ledger: readonly LedgerEntry[],
  { rejectLimit, allowEmpty }: Limits,
): string | undefined {
  const broken = rejectLimit.isChosen ? undefined : refuseCardinality(ledger);
  if (broken) return broken;
  if (!allowEmpty) return refuseEmpty(plan, ledger) ?? refuseRejects(ledger, rejectLimit);
  const empty = emptyTables(plan, ledger);
  const others = ledger.filter(({ to = '' }) => !empty.includes(to));
  return refuseRejects(others, rejectLimit);
}

export function emptyTables(plan: Plan, ledger: readonly LedgerEntry[]): string[] {
  const keepsRows = (name: string): boolean =>
    ledger.some(({ to, incremental }) => to === name && (incremental?.kept ?? 0) > 0);
  return plan.tables
    .map(({ name }) => name)
    .filter((name) => loadedInto(ledger, name) === 0 && !keepsRows(name));
}

/** One repeated row in the joined table rejects every row that it matches, however sound those are. */
function refuseCardinality(ledger: readonly LedgerEntry[]): string | undefined {
  const [first] = ledger.flatMap(({ mapping, reasons }) =>
    reasons
      .filter(({ reason }) => isCardinalityReason(reason) || isModelBreach(reason))
      .map((it) => ({ mapping, ...it })),
  );
  if (!first) return undefined;
  const [broken, remedy] = isModelBreach(first.reason)
    ? ['the model', "Correct the mapping or the model's declaration."]
    : ["a join's cardinality", 'Narrow the condition, pick one match, or change "expect".'];
  return (
    `${first.mapping} breaks ${broken} in ${counted(first.rows, 'row')}: "${first.reason}". ` +
    `The target was left as it was. ${remedy} ` +
    `To load without these rows, give ${optionPhrase('maxRejects')}.`
  );
}

function refuseEmpty(plan: LoadPlan, ledger: readonly LedgerEntry[]): string | undefined {
  const empty = emptyTables(plan, ledger);
  const lost = ledger.find(({ to = '', rejected }) => rejected > 0 && empty.includes(to));
  if (lost) {
    return (
      `No row could be loaded into ${lost.to}, so the target was left as it was. ` +
      `${commonestReason(lost)} To write the load anyway, use ${optionPhrase('allowEmpty')}.`
    );
  }
  const isMapped = (name = ''): boolean => !plan.generated.includes(name);
  const mapped = plan.tables.filter(({ name }) => isMapped(name));
  const hasRead = ledger.some(({ to, read }) => read > 0 && isMapped(to));
  // Rows that are kept from earlier runs do not show that this run's source is sound.
  const losesAll = !hasRead && mapped.some(({ upkeep }) => !upkeep);
  if (!losesAll && mapped.some(({ name }) => !empty.includes(name))) return undefined;
  const cause = hasRead ? 'Every row was filtered' : 'The source has no rows';
  return `${cause}, so the target was left as it was. To empty it, use ${optionPhrase('allowEmpty')}.`;
}

/** The first in the order of loading is named, since its rejects may have caused the others'. */
function refuseRejects(ledger: readonly LedgerEntry[], limit: RejectLimit): string | undefined {
  const isOver = ({ rejected, judged }: Share): boolean =>
    limit.unit === 'rows' ? rejected > limit.most : 100 * rejected > limit.most * judged;
  const over = ledger.flatMap((entry) => {
    const share = sharesOf(entry).find(isOver);
    return share ? { ...entry, ...share } : [];
  });
  const [first, ...others] = over;
  if (!first) return undefined;
  const allowed = limit.unit === 'rows' ? counted(limit.most, 'row') : `${limit.most}%`;
  const rejected = `${withCommas(first.rejected)} of ${counted(first.judged, 'row')}`;
  const more = others.length > 0 ? ` ${counted(others.length, 'other')} did too.` : '';
  return (
    `${first.mapping} rejected ${rejected}, more than the limit of ${allowed}.${more} ` +
    `The target was left as it was. ${commonestReason(first)} ` +
    `To write the load anyway, raise ${optionPhrase('maxRejects')}.`
  );
}

interface Share {
  readonly rejected: number;
  readonly judged: number;
}

/** Filtered rows do not count: they would hide the loss of every row that was wanted. */
function sharesOf({ loaded, unchanged, merged, rejected, incremental }: LedgerEntry): Share[] {
  const { kept = 0, retried = 0, rejectedAgain = 0 } = incremental ?? {};
  return [
    // What the source gives now. A large table must not hide an export that is broken.
    {
      rejected: rejected - rejectedAgain,
      judged: loaded + unchanged + merged + rejected - retried,
    },
    // With the rejects of earlier runs, whose loaded rows then count too.
    { rejected, judged: Math.max(loaded + merged, kept) + rejected },
  ];
}

function commonestReason({ reasons }: LedgerEntry): string {
  const reason = reasons[0]?.reason ?? '';
  const hint = / is not a (date|number|whole number)/.test(reason)
    ? " Where the source writes NULL for no value, read the field as nullif(FIELD, 'NULL')."
    : '';
  return `The commonest reason is "${reason}". Correct these rows in the source, or else the rule or the field's format in the spec.${hint}`;
}
