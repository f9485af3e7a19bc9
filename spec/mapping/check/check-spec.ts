import { uniqBy } from 'es-toolkit/array';
import { checkIncremental } from '../../incremental/check-incremental.ts';
import { catalogueOf } from '../../relations/tables.ts';
import type { TargetModel } from '../../target/target-model.ts';
import { checkDimensions } from '../../warehouse/check/check-dimensions.ts';
import { checkModel } from '../../warehouse/check/check-model.ts';
import { resolveSpec } from '../resolve/resolve-spec.ts';
import { withRoutes } from '../resolve/with-routes.ts';
import type { Spec } from '../spec.ts';
import { checkBuiltInConcepts } from './check-concepts.ts';
import { checkKeys } from './check-keys.ts';
import { checkStem } from './check-stem.ts';
import type { Problem, Severity } from './problem.ts';

const GRAVEST_FIRST: readonly Severity[] = ['error', 'todo', 'warning'];

/**
 * Every problem, the gravest first. With the same `model` object, it does its work again only for
 * the mappings that changed, so it can follow each keystroke.
 */
export function checkSpec(spec: Spec, model: TargetModel): Problem[] {
  const mappings = resolveSpec(spec, model);
  const running = withRoutes(mappings, model);
  const problems = [
    ...checkModel(model),
    ...catalogueOf(spec, model).problems,
    ...mappings.flatMap((mapping) => mapping.problems),
    ...checkKeys(running),
    ...checkIncremental(running),
    ...checkDimensions(running),
    ...checkStem(mappings, running),
    ...mappings.flatMap(checkBuiltInConcepts),
  ];

  // Several rules may read one source field.
  const distinct = uniqBy(problems, (problem) =>
    problem.place.kind === 'source-field' ? JSON.stringify(problem.place) : problem,
  );
  return GRAVEST_FIRST.flatMap((grade) => distinct.filter(({ severity }) => severity === grade));
}
