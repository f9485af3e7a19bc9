import { isPlainName } from '../expression/tokens.ts';
import { sameName } from '../names/find-by-name.ts';
import { withoutExtension } from '../profile/table-name.ts';
import type { Relation, StepOf } from './relation.ts';

// The names of what can be read beside the source's tables and the relations.

export const TARGET_PREFIX = 'target.';
export const VOCABULARY_PREFIX = 'vocabulary.';
/** What a mapping without `from` reads: a single row with no fields. */
export const ONE_ROW = '(one row)';
/** The person and the dates of every loaded clinical event. */
export const EVENTS = 'target.events';
/** After the name of a relation that merges, it names the map from member to group. */
export const MEMBERS_SUFFIX = '.members';
/** In that map, what goes before the group's fields. */
export const GROUP_PREFIX = 'group.';

/** The relation whose members the name stands for. */
export function ownerOfMembers(
  relations: readonly Relation[] | undefined,
  name: string,
): Relation | undefined {
  return relations?.find((relation) => sameName(relation.name + MEMBERS_SUFFIX, name));
}

/** Without `as`, `patients.csv` is `patients` and `target.person` is `person`. */
export function joinAlias({ as, table }: Pick<StepOf<'join'>, 'as' | 'table'>): string {
  if (as) return as;
  const last = withoutExtension(table).split('.').at(-1) ?? table;
  const word = last.replace(/[^\p{L}\p{N}_]+/gu, '_');
  return isPlainName(word) ? word : `_${word}`;
}
