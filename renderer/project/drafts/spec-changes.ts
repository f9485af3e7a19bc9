import type { HeldSpec, SpecChanges } from '../../../host/api-types.ts';
import { host } from '../../api/host.ts';
import { changesBetween } from './changes-between.ts';

/** Past this many, the whole spec is quicker to send and to read back than its changes. */
export const MOST_CHANGES = 2000;

let held: { readonly id: string; readonly work: HeldSpec } | undefined;

export function noteHeldSpec(id: string, work: HeldSpec): void {
  held = { id, work };
}

/** The spec as changes to one that the host holds. It is sent whole only where there is none. */
export async function specChanges({ spec, model }: HeldSpec): Promise<SpecChanges> {
  const work = { spec, model };
  const before = held;
  if (before) {
    const changes = changesBetween(before.work, work);
    if (changes.length <= MOST_CHANGES && (await host.project.holds.query(before.id))) {
      return { heldAs: before.id, changes };
    }
  }
  const heldAs = await host.project.hold.mutate(work);
  noteHeldSpec(heldAs, work);
  return { heldAs, changes: [] };
}
