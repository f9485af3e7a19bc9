import { type Group, groupBy } from '../group-by.ts';
import { mergeDescribed, mergeNotes } from '../mapping/merge-notes.ts';
import type {
  Remark,
  RiahArrow,
  RiahItem,
  RiahMapping,
  RiahProject,
  RiahTable,
} from './riah-project.ts';

/**
 * Rabbit-in-a-Hat lets a name occur twice, and some of its own models list a field twice. A spec
 * knows things by name, so each such pair becomes one that has the notes of both.
 */
export function mergeRepeats(project: RiahProject, remark: Remark): RiahProject {
  return {
    ...project,
    source: mergeTables(project.source, 'source', remark),
    target: mergeTables(project.target, 'target', remark),
    mappings: mergeMappings(project.mappings, (pair) =>
      remark(`Merged, because it is drawn more than once: the arrow ${pair}.`),
    ),
  };
}

function mergeTables(tables: readonly RiahTable[], side: string, remark: Remark): RiahTable[] {
  const merge = <Item extends RiahItem>(group: Group<Item>, what: string): Item => {
    if (group.length === 1) return group[0];
    remark(`Merged, because it is listed more than once: the ${side} ${what}.`);
    return mergeDescribed(group);
  };
  return groupBy(tables, (table) => table.name).map((group) => {
    const table = merge(group, `table "${group[0].name}"`);
    const fields = groupBy(
      group.flatMap((each) => each.fields),
      (field) => field.name,
    ).map((same) => merge(same, `field "${table.name}.${same[0].name}"`));
    return { ...table, fields };
  });
}

/** One mapping for each pair of tables, and in it one arrow for each pair of fields. */
export function mergeMappings(
  mappings: readonly RiahMapping[],
  onMerge?: (pair: string) => void,
): RiahMapping[] {
  return groupBy(mappings, endsOf).map((group) => {
    const [{ from, to }] = group;
    if (group.length > 1) onMerge?.(`from "${from}" to "${to}"`);
    const arrows = groupBy(
      group.flatMap((mapping) => mapping.arrows),
      endsOf,
    ).map((same) => {
      const [arrow] = same;
      if (same.length > 1) onMerge?.(`from "${from}.${arrow.from}" to "${to}.${arrow.to}"`);
      return { ...arrow, ...mergeNotes(same) };
    });
    return { from, to, ...mergeNotes(group), arrows };
  });
}

/** A target's name is the same in any letter case. */
export function endsOf({ from, to }: Pick<RiahArrow, 'from' | 'to'>): string {
  return JSON.stringify([from, to.toLowerCase()]);
}
