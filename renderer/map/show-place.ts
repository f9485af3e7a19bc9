import { findMapping } from '../../spec/mapping/find-mapping.ts';
import type { Place } from '../../spec/mapping/place.ts';
import type { Spec, TableMapping } from '../../spec/mapping/spec.ts';
import { findByName } from '../../spec/names/find-by-name.ts';
import { useProject } from '../project/project.ts';
import { modelOf } from '../project/target-model.ts';
import { goToStep } from '../shell/step.ts';
import { showMappings } from '../stars/stars-state.ts';
import { fieldArrowId } from './boards/field-board.ts';
import type { Side } from './canvas/board.ts';
import { FRESH_CANVAS, useCanvas } from './canvas/canvas-state.ts';
import { onlyArrows, onlyBox, type Selection } from './canvas/selection.ts';
import { backToTables, openMapping } from './open-mapping.ts';

/** Goes to the canvas, and selects this place on it. */
export function showPlace(place: Place): void {
  const { spec } = useProject.getState();
  if (!spec) return;
  const { mapping, selection } = locate(spec, place);
  showMappings();
  if (mapping) openMapping(mapping.id);
  else backToTables();
  const show = !mapping && touchesHidden(spec, selection) ? 'hidden' : 'all';
  useCanvas.setState({ ...FRESH_CANVAS, selection, show });
  goToStep('map');
}

function touchesHidden(spec: Spec, { source, target, arrows }: Selection): boolean {
  const { from = source[0], to = target[0] } = findMapping(spec, arrows[0] ?? '') ?? {};
  const { hidden } = spec;
  return !!hidden && (hidden.source.includes(from ?? '') || hidden.target.includes(to ?? ''));
}

function locate(spec: Spec, place: Place): { mapping?: TableMapping; selection: Selection } {
  if (place.kind === 'mapping') return { selection: onlyArrows([place.mapping]) };
  if ('mapping' in place) {
    const mapping = findMapping(spec, place.mapping);
    const table = findByName(modelOf(spec).tables, mapping?.to ?? '');
    const target = findByName(table?.fields ?? [], place.target)?.name ?? place.target;
    if (place.kind === 'field') {
      return { mapping, selection: onlyBox({ side: 'target', name: target }) };
    }
    return { mapping, selection: onlyArrows([fieldArrowId({ source: place.source, target })]) };
  }

  // A field is on the canvas only within a mapping of its table.
  const side: Side = place.kind.startsWith('source') ? 'source' : 'target';
  const mapping = spec.mappings.find(
    ({ from, to }) => (side === 'source' ? from : to) === place.table,
  );
  if ('field' in place && mapping) {
    return { mapping, selection: onlyBox({ side, name: place.field }) };
  }
  return { selection: onlyBox({ side, name: place.table }) };
}
