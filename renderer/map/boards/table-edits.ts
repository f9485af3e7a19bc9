import { notifications } from '@mantine/notifications';
import { counted } from '../../../spec/counted.ts';
import { idAfterMove, moveMapping } from '../../../spec/mapping/edits/move-ends.ts';
import { setCompleted } from '../../../spec/mapping/edits/notes.ts';
import { addMapping, removeMapping } from '../../../spec/mapping/edits/table-mappings.ts';
import type { Spec, TableMapping } from '../../../spec/mapping/spec.ts';
import { sameName } from '../../../spec/names/find-by-name.ts';
import { spellShortcut } from '../../commands/shortcuts.tsx';
import { edit, editEach, useProject } from '../../project/project.ts';
import type { BoardEdits, Ends } from '../canvas/board.ts';
import { openMapping } from '../open-mapping.ts';
import { reorderBox } from './reorder-box.ts';

function mappingBetween(spec: Spec, { source, target }: Ends): TableMapping | undefined {
  return spec.mappings.find(({ from, to }) => from === source && sameName(to, target));
}

export const TABLE_EDITS: BoardEdits = {
  // A second mapping of a pair is asked for by name, so that a slip of the mouse makes none.
  link: (pairs) => {
    const ids: string[] = [];
    editEach(pairs, (before, ends) => {
      const after = mappingBetween(before, ends)
        ? before
        : addMapping(before, ends.source, ends.target);
      ids.push(mappingBetween(after, ends)?.id ?? '');
      return after;
    });
    return ids;
  },

  unlink: (arrows) => {
    const ids = new Set(arrows.map(({ id }) => id));
    const removed = useProject.getState().spec?.mappings.filter(({ id }) => ids.has(id)) ?? [];
    editEach(arrows, (spec, { id }) => removeMapping(spec, id));
    // The canvas shows one arrow go, and not the hours of work behind it.
    const count = removed.flatMap(({ fields }) => fields).length;
    if (count === 0) return;
    const undo = spellShortcut('mod+Z');
    notifications.show({
      message: `Removed ${counted(removed.length, 'table mapping')} with ${counted(count, 'mapped field')}. ${undo} undoes it.`,
    });
  },

  moveEnd: ({ id }, { source, target }) => {
    let movedId = id;
    edit((spec) => {
      movedId = idAfterMove(spec, id, source, target);
      return moveMapping(spec, id, source, target);
    });
    return movedId;
  },

  markComplete: (arrows, isComplete) =>
    editEach(arrows, (spec, { id }) =>
      setCompleted(spec, { kind: 'mapping', mapping: id }, isComplete),
    ),

  reorder: ({ side, name }, displaced) => reorderBox(side, { name, displaced }),

  open: ({ id }) => openMapping(id),
};
