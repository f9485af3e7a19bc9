import { fillProblem, mappingProblem, type Problem } from '../../mapping/check/problem.ts';
import type { Fill, ResolvedMapping } from '../../mapping/resolve/resolved-mapping.ts';
import type { TableMapping } from '../../mapping/spec.ts';
import type { Bridge } from '../bridges.ts';

/** The mappings into bridges, and the references that find a group by its owner. */
export function checkBridges(mappings: readonly ResolvedMapping[]): Problem[] {
  return mappings.flatMap((resolved) => [
    ...(resolved.bridge ? checkFeed(resolved, resolved.bridge) : []),
    ...resolved.fills.flatMap((fill) => checkOwner(fill, resolved, mappings)),
  ]);
}

function checkFeed({ mapping, fills }: ResolvedMapping, bridge: Bridge): Problem[] {
  const problems: Problem[] = [];
  if (mapping.key.length === 0) {
    const message = 'Give it a key that says whose set a row belongs to, such as the patient.';
    problems.push(mappingProblem('todo', mapping, message));
  }
  if (mapping.incremental) {
    const message =
      'A bridge reads the whole set of every owner in each run. Remove "incremental".';
    problems.push(mappingProblem('error', mapping, message));
  }
  const member = fills.find(({ field }) => field === bridge.memberField);
  problems.push(...checkMember(mapping, member, bridge));
  for (const fill of fills.filter((each) => each !== member)) {
    const message = 'Warren fills this field from the sets. Remove its rule.';
    problems.push(fillProblem('error', mapping, fill, message));
  }
  return problems;
}

function checkMember(
  mapping: TableMapping,
  member: Fill | undefined,
  { members, memberField }: Bridge,
): Problem[] {
  if (member?.kind !== 'reference') {
    const message = `Make ${memberField.name} a reference to ${members.name}.`;
    return [mappingProblem('todo', mapping, message)];
  }
  if (member.at) {
    const message = 'A bridge points to each member’s current version. Remove "at".';
    return [fillProblem('error', mapping, member, message)];
  }
  if (member.missing === 'infer' || member.missing === 'unknown') return [];
  const message = `In a bridge, "missing" is infer or unknown. To leave such rows out, add a semi join with the source of ${members.name}.`;
  return [fillProblem('error', mapping, member, message)];
}

function checkOwner(
  fill: Fill,
  { mapping }: ResolvedMapping,
  mappings: readonly ResolvedMapping[],
): Problem[] {
  if (fill.kind !== 'reference' || fill.table.kind !== 'group') return [];
  const feeds = mappings.filter(({ bridge }) => bridge?.group === fill.table);
  if (feeds.length === 0) {
    const message = `Nothing loads the sets of ${fill.table.name} yet. Map a table to its bridge.`;
    return [fillProblem('todo', mapping, fill, message)];
  }
  const other = feeds.find(({ key }) => key.length > 0 && key.length !== fill.key.length);
  if (!other) return [];
  const message = `A group is found by its owner, whom "${other.mapping.id}" knows by ${other.mapping.key.join(' and ')}. List as many fields, in that order.`;
  return [fillProblem('error', mapping, fill, message)];
}
