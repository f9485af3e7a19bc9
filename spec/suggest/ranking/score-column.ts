import type { TargetTable } from '../../target/target-model.ts';
import { readName } from '../reading/read-name.ts';
import type { TableReading } from '../reading/read-table-name.ts';
import type { Column } from '../reading/source-column.ts';
import { ROW_KEY } from '../roles/links.ts';
import type { Role } from '../roles/role.ts';
import { rolesOf, type Slot, slotsOf } from '../roles/slots.ts';
import { soughtName } from '../roles/star-names.ts';
import type { Precedent } from './precedents.ts';
import { type Scored, scoreRole } from './score-roles.ts';
import { scoreSlot } from './score-slot.ts';

/** Fields with one role rise and fall together. A field without a role stands alone. */
export type Group = Role | Slot;
export type Scores = Map<Group, Scored>;

export interface ScoredColumn {
  readonly column: Column;
  readonly scores: Scores;
}

export function scoreOf({ scores }: ScoredColumn, role: Role): number {
  return scores.get(role)?.score ?? 0;
}

/** From this score on, a field plainly has a job. */
export const CLEAR = 0.8;
const PRECEDENT = 0.93;
const NAMESAKE = 0.97;

/** How well a source field suits each job of the target, before the table's other fields are heard. */
export function scoreColumn(
  column: Column,
  source: TableReading,
  target: TargetTable,
  precedents: readonly Precedent[],
): Scores {
  const { slots, subjects } = slotsOf(target);
  const roles = rolesOf(target);
  const scores: Scores = new Map(roles.map((cast) => [cast.role, scoreRole(column, cast, source)]));
  for (const slot of slots.filter(({ role }) => !role)) {
    const phrase = { reading: readName(soughtName(slot.field)), subjects };
    const { score, reason } = scoreSlot(column, source, slot.field, phrase);
    // Among the CDM's fields, those without a role are seldom mapped.
    scores.set(slot, { score: roles.length > 0 ? 0.9 * score ** 4 : score, reason });
  }

  // A start date that once stood in for a missing end is still a start date.
  const hasJob = [...scores.values()].some(({ score }) => score >= CLEAR);
  for (const slot of slots) {
    const group = slot.role ?? slot;
    const { score = 0, reason = '' } = scores.get(group) ?? {};
    const precedent = precedents.find((it) => jobOf(it.slot) === jobOf(slot));
    if (isNamesake(column, slot)) {
      scores.set(group, {
        score: Math.max(score, NAMESAKE),
        reason: `named as ${slot.field.name}`,
      });
    } else if (precedent && score >= CLEAR) {
      scores.set(group, { score: Math.max(score, PRECEDENT), reason });
    } else if (precedent) {
      scores.set(group, {
        score: hasJob ? Math.max(score, CLEAR - 0.1) : PRECEDENT,
        reason: `as in ${precedent.mapping.id}`,
      });
    }
  }
  return scores;
}

function jobOf({ role, field }: Slot): Role | string {
  return role ?? field.name;
}

/** But for letter case and separators. A bare `id` may be the row's or the person's. */
export function isNamesake({ field }: Column, slot: Slot): boolean {
  const { joined } = readName(field.name);
  const isBareId = slot.role === ROW_KEY && joined === 'id';
  return joined !== '' && !isBareId && slot.namesakes.includes(joined);
}
