import { resolve } from 'node:path';
import { UsageFailure } from '../../spec/failure.ts';
import { newSpec } from '../../spec/mapping/new-spec.ts';
import { DEFAULT_TARGET_ID } from '../../spec/target/built-in-targets.ts';
import { openReport } from '../report/open-report.ts';
import { chooseTarget } from '../targets/choose-target.ts';
import type { Project } from './open-spec.ts';
import { linkToReport } from './report-link.ts';

/**
 * A spec without mappings, not yet saved, that will be at `specPath`. `target` is a built-in id or
 * a model's CSV file.
 */
export async function startSpec(
  reportPath: string,
  specPath: string,
  target = DEFAULT_TARGET_ID,
): Promise<Project> {
  if ([reportPath, target].some((input) => resolve(input) === resolve(specPath))) {
    throw new UsageFailure(`The spec would replace ${specPath}. Give it a name such as spec.yaml.`);
  }
  const [choice, report] = await Promise.all([chooseTarget(target), openReport(reportPath)]);
  const spec = newSpec(report.overview, choice.target, await linkToReport(specPath, reportPath));
  return { spec, model: choice.model, reportPath: resolve(reportPath) };
}
