import { groupBy } from '../../spec/mapping/group-by.ts';
import type { SourceTable, Spec } from '../../spec/mapping/spec.ts';

const NO_PROSE = { description: '', comment: '' };

/** A spec written by hand may describe no source. Then the canvas shows what its mappings name. */
export function shownSource({ source, mappings }: Spec): readonly SourceTable[] {
  if (source.length > 0) return source;
  return groupBy(mappings, ({ from }) => from).map((group) => {
    const arrows = group.flatMap(({ fields }) => fields.flatMap((field) => field.arrows));
    const names = new Set(arrows.map((arrow) => arrow.source));
    const fields = [...names].map((name) => ({ name, type: '', ...NO_PROSE }));
    return { name: group[0].from, stem: false, fields, ...NO_PROSE };
  });
}
