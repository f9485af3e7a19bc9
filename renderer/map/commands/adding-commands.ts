import { Braces, ChartGantt, SquareCode, Workflow } from 'lucide-react';
import { setJsonSource } from '../../../spec/mapping/edits/json-sources.ts';
import { addRelation } from '../../../spec/mapping/edits/relations.ts';
import {
  addMapping,
  nextMappingId,
  setRowSettings,
} from '../../../spec/mapping/edits/table-mappings.ts';
import { PRESET_ENDS } from '../../../spec/relations/presets.ts';
import { PRESET_NAMES, type PresetName, type Relation } from '../../../spec/relations/relation.ts';
import type { Command } from '../../commands/command.ts';
import { freeName } from '../../forms/free-name.ts';
import { tableNames } from '../../forms/scope.ts';
import { edit } from '../../project/project.ts';
import { currentSelection } from '../canvas/canvas-state.ts';
import type { Scene } from '../scene.ts';
import { showPlace } from '../show-place.ts';
import { PRESET_KINDS } from '../steps/preset-kinds.ts';

export const ADDING = 'add-rows-';

/** Rows that the source does not have as a table: relations, and the presets that need no source. */
export function addingCommands(scene: () => Scene): Command[] {
  function add(relation: (notes: Pick<Relation, 'name' | 'logic' | 'comment'>) => Relation): void {
    const name = freeName('relation', tableNames(scene()));
    edit((spec) => addRelation(spec, relation({ name, logic: '', comment: '' })));
    showPlace({ kind: 'source-table', table: name });
  }

  function addJsonSource(): void {
    const table = freeName('entities', tableNames(scene()));
    edit((spec) => setJsonSource(spec, table));
    showPlace({ kind: 'source-table', table });
  }

  function tableInView(): string {
    const { mapping, board } = scene();
    return mapping?.from ?? currentSelection().source[0] ?? board.boxes.source[0]?.name ?? '';
  }

  function presetCommand(name: PresetName): Command[] {
    const { from, to } = PRESET_ENDS[name];
    if (!from || !to) return [];
    const run = (): void => {
      const id = nextMappingId(scene().spec, from, to);
      edit((spec) => setRowSettings(addMapping(spec, from, to), id, { preset: { name, per: [] } }));
      showPlace({ kind: 'mapping', mapping: id });
    };
    const isAvailable = (): boolean =>
      scene().targetByName.has(to) &&
      !scene().spec.mappings.some(({ preset }) => preset?.name === name);
    const label = `Add ${PRESET_KINDS[name].label.toLowerCase()}`;
    return [{ id: ADDING + name, label, group: 'Map', icon: ChartGantt, isAvailable, run }];
  }

  return [
    {
      id: `${ADDING}relation`,
      label: 'Add a relation: join, filter or group',
      group: 'Map',
      icon: Workflow,
      shortcuts: ['R'],
      run: () => add((notes) => ({ ...notes, kind: 'steps', from: tableInView(), steps: [] })),
    },
    {
      id: `${ADDING}sql`,
      label: 'Add a relation in SQL',
      group: 'Map',
      icon: SquareCode,
      run: () => add((notes) => ({ ...notes, kind: 'sql', sql: '', columns: [] })),
    },
    {
      id: `${ADDING}json`,
      label: 'Add a source of raw JSON',
      group: 'Map',
      icon: Braces,
      // In a spec that describes no source, one table would make all others unknown.
      isAvailable: () => scene().spec.source.length > 0 || scene().spec.mappings.length === 0,
      run: addJsonSource,
    },
    ...PRESET_NAMES.flatMap(presetCommand),
  ];
}
