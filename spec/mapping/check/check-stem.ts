import { didYouMean } from '../../names/did-you-mean.ts';
import { STEM_TABLE } from '../../target/stem-table.ts';
import type { ResolvedMapping } from '../resolve/resolved-mapping.ts';
import { feedsStem } from '../resolve/with-routes.ts';
import { checkUnfilled } from './check-fields.ts';
import { mappingProblem, type Problem } from './problem.ts';

/** `running` are those of `all` that a load runs, with their routes. */
export function checkStem(
  all: readonly ResolvedMapping[],
  running: readonly ResolvedMapping[],
): Problem[] {
  const isUsed = running.some(feedsStem);
  const outOfStem = isUsed ? all.filter(({ input }) => input?.from.table.stem) : [];
  return [
    ...running.flatMap(checkFallback),
    ...outOfStem.flatMap((each): Problem[] => {
      const { mapping, target, id } = each;
      if (target && running.includes(each)) return checkUnfilled(mapping, target, id?.field);
      const cause = target
        ? 'An earlier one takes the same domain'
        : `No domain goes to ${mapping.to}`;
      const message = `${cause}, so this mapping documents and does not run.`;
      return [mappingProblem('warning', mapping, message)];
    }),
  ];
}

function checkFallback({ mapping, routes, fallback }: ResolvedMapping): Problem[] {
  if (!routes && mapping.fallback !== undefined) {
    const message = `Only a mapping to ${STEM_TABLE} has a fallback. Remove it, or map to ${STEM_TABLE}.`;
    return [mappingProblem('error', mapping, message)];
  }
  if (!routes || fallback) return [];
  const tables = routes.map(({ table }) => table);
  const choice = ` Set "fallback" to one of ${tables.join(', ')}.`;
  if (mapping.fallback === undefined) {
    const message = `Rows without a domain have no table to go to.${choice}`;
    return [mappingProblem('todo', mapping, message)];
  }
  const remedy = didYouMean(mapping.fallback, tables) || choice;
  const message = `The stem table does not fill a table "${mapping.fallback}".${remedy}`;
  return [mappingProblem('error', mapping, message)];
}
