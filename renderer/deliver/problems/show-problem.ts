import type { Problem } from '../../../spec/mapping/check/problem.ts';
import { findFieldMapping, findMapping } from '../../../spec/mapping/find-mapping.ts';
import type { Place } from '../../../spec/mapping/place.ts';
import { orphansOf } from '../../../spec/mapping/refit/orphans.ts';
import type { Spec } from '../../../spec/mapping/spec.ts';
import { sameName } from '../../../spec/names/find-by-name.ts';
import { showPlace } from '../../map/show-place.ts';
import { useProject } from '../../project/project.ts';
import { modelOf } from '../../project/target-model.ts';
import { showOrphans } from '../../refit/orphan-list.tsx';
import { showStars } from '../../stars/stars-state.ts';

/** Goes to the problem's place on the canvas. An orphan has none, and is settled in its list. */
export function showProblem({ place, missing: [target] = [] }: Problem): void {
  const { spec } = useProject.getState();
  if (spec && isOrphaned(spec, place)) showOrphans();
  else if (place.kind === 'target-table') showStars(place.table);
  else if (place.kind === 'target-field') showStars(place.table, place.field);
  else if (target && 'mapping' in place) {
    showPlace({ kind: 'field', mapping: place.mapping, target });
  } else showPlace(place);
}

function isOrphaned(spec: Spec, place: Place): boolean {
  const mapping = 'mapping' in place ? findMapping(spec, place.mapping) : undefined;
  if (!mapping) return false;
  const filled = 'target' in place ? findFieldMapping(mapping, place.target) : undefined;
  const ends = {
    source: filled?.arrows.map(({ source }) => source) ?? [],
    target: filled ? [filled.target] : [],
  };
  return orphansOf(spec, modelOf(spec)).some(
    ({ side, field, mappings }) =>
      mappings.includes(mapping.id) &&
      (field === undefined || ends[side].some((end) => sameName(end, field))),
  );
}
