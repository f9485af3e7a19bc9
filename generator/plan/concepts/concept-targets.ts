import { namesVocabulary } from '../../../spec/concepts/concept-lookup.ts';
import type { Query } from '../tree/nodes.ts';
import { unionOf } from '../tree/queries.ts';
import { knownCodes, knownTargets } from './known-targets.ts';
import { listedCodes, listedTargets } from './listed-targets.ts';
import type { TargetSearch } from './target-search.ts';

export interface Step {
  readonly name: string;
  readonly query: Query;
}

/** Steps of which the last, `_targets`, has a row for each concept of each code, with its role. */
export function targetSteps(search: TargetSearch): Step[] {
  const { lookup } = search;
  const listed = listedCodes(search);
  const known = namesVocabulary(lookup) && !lookup.sourceToConceptMap && knownCodes(search);
  const targets = [
    ...(listed ? listedTargets(search) : []),
    ...(known ? knownTargets(search, !!listed) : []),
  ];

  return [
    ...(listed ? [{ name: '_listed', query: listed }] : []),
    ...(known ? [{ name: '_known', query: known }] : []),
    { name: '_targets', query: unionOf(targets) },
  ];
}
