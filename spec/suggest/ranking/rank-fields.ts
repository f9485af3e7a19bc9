import type { TargetTable } from '../../target/target-model.ts';
import { isGuessed } from '../reading/read-name.ts';
import type { TableReading } from '../reading/read-table-name.ts';
import type { Column } from '../reading/source-column.ts';
import { type Slot, slotsOf } from '../roles/slots.ts';
import { formShare, likenessShare } from './form-share.ts';
import type { Precedent } from './precedents.ts';
import {
  CLEAR,
  type Group,
  isNamesake,
  type ScoredColumn,
  type Scores,
  scoreColumn,
} from './score-column.ts';
import type { Scored } from './score-roles.ts';
import { weighWholeTable } from './whole-table.ts';

export interface Candidate extends Scored {
  readonly column: Column;
  readonly slot: Slot;
  /** Whether the field plainly has the slot's role, and no other field of its table comes close. */
  readonly isClear: boolean;
}

const CLEAR_LEAD = 0.06;

/** For each column, every field of the target, the likeliest first. */
export function rankFields(
  columns: readonly Column[],
  source: TableReading,
  target: TargetTable,
  precedentsOf: (column: Column) => readonly Precedent[],
): Candidate[][] {
  const scored = columns.map((column) => ({
    column,
    scores: scoreColumn(column, source, target, precedentsOf(column)),
  }));
  weighWholeTable(scored, source, target.name);
  const contest: Contest = {
    scored,
    slots: slotsOf(target).slots,
    leaders: leadersOf(scored),
    hasDates: columns.some(({ reading }) => reading.meanings.has('date')),
  };
  return scored.map((each) =>
    contest.slots
      .map((slot) => candidateFor(each, slot, contest))
      .sort((a, b) => b.score - a.score),
  );
}

/** The source's fields, which compete for the target's. */
interface Contest {
  readonly scored: readonly ScoredColumn[];
  readonly slots: readonly Slot[];
  /** The two highest scores for each job. */
  readonly leaders: ReadonlyMap<Group, { best: number; second: number }>;
  readonly hasDates: boolean;
}

function leadersOf(scored: readonly ScoredColumn[]): Contest['leaders'] {
  const leaders = new Map<Group, { best: number; second: number }>();
  for (const { scores } of scored) {
    scores.forEach(({ score }, group) => {
      const { best = 0, second = 0 } = leaders.get(group) ?? {};
      if (score <= second) return;
      leaders.set(group, { best: Math.max(best, score), second: Math.min(best, score) });
    });
  }
  return leaders;
}

function candidateFor({ column, scores }: ScoredColumn, slot: Slot, contest: Contest): Candidate {
  const job = slot.role ?? slot;
  const { score = 0, reason = '', isUncontested } = scores.get(job) ?? {};
  if (isNamesake(column, slot)) {
    const isClear = !isOutdone(column, slot, score, contest);
    return { column, slot, score: 0.99, reason: 'the same name', isClear };
  }

  const { best = 1, second = 0 } = contest.leaders.get(job) ?? {};
  const isClear =
    score >= CLEAR &&
    !isInDoubt(column, slot) &&
    score - Math.max(second, rivalOf(slot, scores)) >= CLEAR_LEAD;
  // A field that another one outdoes is less likely to get the arrow.
  const steepness = slot.role?.isShared ? 0.25 : 0.7;
  const contested = isUncontested ? score : score * (score / best) ** steepness;
  const ofForm = contested * formShare(slot, column, contested, contest.hasDates);
  return { column, slot, score: ofForm * likenessShare(slot, column, contested), reason, isClear };
}

/** `person_id` and `person_source_value` share a role, but each has a field of its own. */
function isOutdone(column: Column, slot: Slot, score: number, { scored, slots }: Contest): boolean {
  return scored.some(
    (other) =>
      (other.scores.get(slot.role ?? slot)?.score ?? 0) >= score &&
      other.column !== column &&
      !slots.some((own) => own !== slot && isNamesake(other.column, own)),
  );
}

/** The best score that the same source field has for another job. */
function rivalOf(slot: Slot, scores: Scores): number {
  const family = slot.role?.family;
  const isKin = (group: Group): boolean =>
    group === (slot.role ?? slot) || ('family' in group && group.family === family);
  return Math.max(0, ...[...scores].map(([group, { score }]) => (isKin(group) ? 0 : score)));
}

/** Whether more than the name is needed: a part of it was guessed, or analysts often choose otherwise. */
function isInDoubt(
  { reading, described, profile, pairedAs }: Column,
  { role, form }: Slot,
): boolean {
  if (pairedAs === 'id' && form === 'source-value' && role?.holds === 'code') return true;
  if (role?.isOftenLeftOut && !profile?.values.length) return true;
  const isExplained = described.words.length > 0 || reading.words.some(({ because }) => because);
  return !isExplained && reading.words.some(isGuessed);
}
