import type { TargetTable } from '../../../spec/target/target-model.ts';

// The reasons that a table gives for rejecting a row which its mapping had passed.

const RIVALS = {
  'same mapping': 'another row',
  'earlier mapping': 'a row from an earlier mapping',
  'other mapping': 'a row from another mapping',
  'earlier run': 'a row from an earlier run',
};

const BREACH = ', which the model does not allow';

/** `rival` is where the row comes from that loads in its place. */
export function repeatReason(rival: keyof typeof RIVALS, shared: string): string {
  return `${RIVALS[rival]} has the same ${shared}`;
}

/** Such a row fails the run, since either the model or the mapping is wrong. */
export function breachReason(fault: string): string {
  return fault + BREACH;
}

export function grainReason({ name, grain = [] }: TargetTable): string {
  return breachReason(`grain: another row of ${name} has the same ${grain.join(' and ')}`);
}

export function isModelBreach(reason: string): boolean {
  return reason.endsWith(BREACH);
}

export function isRepeatReason(reason: string): boolean {
  const isRepeat = Object.values(RIVALS).some((row) => reason.startsWith(`${row} has the same `));
  return isRepeat || isModelBreach(reason);
}
