import { type Move, reorderSource, reorderTarget } from '../../../spec/mapping/edits/reorder.ts';
import { edit } from '../../project/project.ts';
import { modelOf } from '../../project/target-model.ts';
import type { Side } from '../canvas/board.ts';

export function reorderBox(side: Side, move: Move): void {
  edit((spec) =>
    side === 'source' ? reorderSource(spec, move) : reorderTarget(spec, modelOf(spec), move),
  );
}
