import { drawArrow } from '../../../spec/mapping/edits/draw-arrow.ts';
import { removeArrow } from '../../../spec/mapping/edits/field-mappings.ts';
import { moveArrow } from '../../../spec/mapping/edits/move-ends.ts';
import { setCompleted } from '../../../spec/mapping/edits/notes.ts';
import type { ArrowEnds } from '../../../spec/mapping/place.ts';
import type { TableMapping } from '../../../spec/mapping/spec.ts';
import { edit, editEach } from '../../project/project.ts';
import { modelOf } from '../../project/target-model.ts';
import type { BoardEdits, Ends } from '../canvas/board.ts';
import { fieldArrowId } from './field-board.ts';
import { reorderBox } from './reorder-box.ts';

export function fieldEdits({ id, from, to }: TableMapping): BoardEdits {
  const at = ({ source, target }: Ends): ArrowEnds => ({ mapping: id, source, target });
  return {
    link: (pairs) => {
      editEach(pairs, (spec, ends) => drawArrow(spec, modelOf(spec), at(ends)));
      return pairs.map(fieldArrowId);
    },

    unlink: (arrows) => editEach(arrows, (spec, arrow) => removeArrow(spec, at(arrow))),

    moveEnd: (arrow, ends) => {
      edit((spec) => moveArrow(spec, at(arrow), ends));
      return fieldArrowId(ends);
    },

    markComplete: (arrows, isComplete) =>
      editEach(arrows, (spec, arrow) =>
        setCompleted(spec, { kind: 'arrow', ...at(arrow) }, isComplete),
      ),

    reorder: ({ side, name }, displaced) =>
      reorderBox(side, { table: side === 'source' ? from : to, name, displaced }),
  };
}
