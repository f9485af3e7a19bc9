import { CopyPlus, Eye, EyeOff, GitFork, Trash2 } from 'lucide-react';
import { counted } from '../../../spec/counted.ts';
import { setHidden } from '../../../spec/mapping/edits/hide.ts';
import { addStem, removeStem, stemOf } from '../../../spec/mapping/edits/stem.ts';
import { addMapping, nextMappingId } from '../../../spec/mapping/edits/table-mappings.ts';
import { sameName } from '../../../spec/names/find-by-name.ts';
import { deriveStem, STEM_TABLE } from '../../../spec/target/stem-table.ts';
import type { Command } from '../../commands/command.ts';
import { edit } from '../../project/project.ts';
import { agreesTo } from '../../widgets/ask.tsx';
import { SIDES } from '../canvas/board.ts';
import { currentSelection, select, useCanvas } from '../canvas/canvas-state.ts';
import { NOTHING, onlyArrow, onlyArrows } from '../canvas/selection.ts';
import type { Scene } from '../scene.ts';
import { showPlace } from '../show-place.ts';

export function tableCommands(scene: () => Scene): Command[] {
  const showsTables = (): boolean => scene().mapping === undefined;
  const hasSelected = (isHidden: boolean): boolean =>
    showsTables() &&
    SIDES.some((side) => {
      const hidden = new Set(scene().spec.hidden?.[side]);
      return currentSelection()[side].some((name) => hidden.has(name) === isHidden);
    });

  function addAnother(): void {
    const arrow = onlyArrow(currentSelection(), scene().board);
    if (!arrow) return;
    const id = nextMappingId(scene().spec, arrow.source, arrow.target);
    edit((spec) => addMapping(spec, arrow.source, arrow.target));
    select(onlyArrows([id]));
  }

  function hide(): void {
    edit((spec) => setHidden(spec, currentSelection(), true));
    if (useCanvas.getState().show !== 'hidden') select(NOTHING);
  }

  function addStemTable(): void {
    edit((spec) => addStem(spec, scene().model));
    showPlace({ kind: 'source-table', table: STEM_TABLE });
  }

  async function removeStemTable(): Promise<void> {
    const { spec } = scene();
    const name = stemOf(spec)?.name ?? '';
    const count = spec.mappings.filter(({ to }) => sameName(to, name)).length;
    const message = `This also removes ${counted(count, 'mapping')} into it.`;
    if (count > 0 && !(await agreesTo('Remove', { title: 'Remove the stem table?', message }))) {
      return;
    }
    edit(removeStem);
  }

  return [
    {
      id: 'add-another-mapping',
      label: 'Add another mapping for this pair',
      group: 'Map',
      icon: CopyPlus,
      isAvailable: () =>
        showsTables() && onlyArrow(currentSelection(), scene().board) !== undefined,
      run: addAnother,
    },
    {
      id: 'hide',
      label: 'Hide table',
      group: 'Map',
      icon: EyeOff,
      shortcuts: ['H'],
      isAvailable: () => hasSelected(false),
      run: hide,
    },
    {
      id: 'unhide',
      label: 'Unhide table',
      group: 'Map',
      icon: Eye,
      shortcuts: ['shift+H'],
      isAvailable: () => hasSelected(true),
      run: () => edit((spec) => setHidden(spec, currentSelection(), false)),
    },
    {
      id: 'add-stem',
      label: 'Add the stem table',
      group: 'Map',
      icon: GitFork,
      isAvailable: () => !stemOf(scene().spec) && deriveStem(scene().model) !== undefined,
      run: addStemTable,
    },
    {
      id: 'remove-stem',
      label: 'Remove the stem table',
      group: 'Map',
      icon: Trash2,
      isAvailable: () => stemOf(scene().spec) !== undefined,
      run: removeStemTable,
    },
  ];
}
