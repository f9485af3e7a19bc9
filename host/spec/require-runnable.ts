import { Failure } from '../../spec/failure.ts';
import { checkSpec } from '../../spec/mapping/check/check-spec.ts';
import { blocksLoad } from '../../spec/mapping/check/problem.ts';
import type { Project } from './open-spec.ts';
import { problemSentence, problemText } from './problem-text.ts';

const MOST_BLOCKERS_SHOWN = 10;

/** Throws unless the spec can be loaded. Returns its warnings. */
export function requireRunnable({ spec, model }: Project): string[] {
  if (spec.mappings.length === 0) {
    throw new Failure('The spec cannot run yet: it maps nothing. Map a table with `warren open`.');
  }
  const problems = checkSpec(spec, model);
  const blockers = problems.filter(blocksLoad);
  if (blockers.length === 0) return problems.map(problemSentence);

  const more = blockers.length - MOST_BLOCKERS_SHOWN;
  const lines = [
    'The spec cannot run yet. Nothing was written.',
    ...blockers.slice(0, MOST_BLOCKERS_SHOWN).map(problemText),
    ...(more > 0 ? [`\`warren check\` lists these and ${more} more.`] : []),
  ];
  throw new Failure(lines.join('\n'));
}
