import { sameName } from '../../names/find-by-name.ts';
import { type Rewriter, rewriteNames } from '../../relations/names/rewrite-names.ts';
import type { Relation, Step } from '../../relations/relation.ts';
import { MEMBERS_SUFFIX } from '../../relations/table-names.ts';
import type { Spec } from '../spec.ts';
import { followRenames } from './follow-renames.ts';
import { moveMapping } from './move-ends.ts';

export function addRelation(spec: Spec, relation: Relation): Spec {
  return { ...spec, relations: [...(spec.relations ?? []), relation] };
}

/** Puts it in the place of the relation with its name. */
export function setRelation(spec: Spec, relation: Relation): Spec {
  const relations = spec.relations?.map((each) => (each.name === relation.name ? relation : each));
  const earlier = spec.relations?.find(({ name }) => name === relation.name);
  return followRenames(spec, { ...spec, relations }, stepsOf(earlier), stepsOf(relation));
}

function stepsOf(relation: Relation | undefined): readonly Step[] {
  return relation?.kind === 'steps' ? relation.steps : [];
}

/** Its mappings go with it. A step that reads it stays, and has a problem that says so. */
export function removeRelation(spec: Spec, name: string): Spec {
  const relations = spec.relations?.filter((each) => each.name !== name);
  return {
    ...spec,
    relations: relations?.length ? relations : undefined,
    mappings: spec.mappings.filter(({ from }) => !isOfRelation(from, name)),
  };
}

export function isOfRelation(table: string, relation: string): boolean {
  return sameName(table, relation) || sameName(table, relation + MEMBERS_SUFFIX);
}

/** Whatever reads the relation follows it, but for raw SQL. */
export function renameRelation(spec: Spec, name: string, newName: string): Spec {
  const renamed = (table: string): string =>
    isOfRelation(table, name) ? newName + table.slice(name.length) : table;

  // A mapping's `from` is left to `moveMapping`, which also gives it an id with the new name.
  const table: Rewriter['table'] = (each, { role }) => (role === 'from' ? each : renamed(each));
  const rewritten = rewriteNames(spec, { table });
  const { relations, mappings, hidden } = rewritten;
  return mappings.reduce<Spec>(
    (moved, { id, from, to }) => moveMapping(moved, id, renamed(from), to),
    {
      ...rewritten,
      hidden: hidden && { ...hidden, source: hidden.source.map(renamed) },
      relations: relations?.map((each) => ({ ...each, name: renamed(each.name) })),
    },
  );
}
