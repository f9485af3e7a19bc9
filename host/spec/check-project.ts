import { checkSpec } from '../../spec/mapping/check/check-spec.ts';
import { checkValues } from '../../spec/mapping/check/check-values.ts';
import type { Problem } from '../../spec/mapping/check/problem.ts';
import { findByName } from '../../spec/mapping/find-by-name.ts';
import { resolveSpec } from '../../spec/mapping/resolve/resolve-spec.ts';
import type { TableProfile } from '../../spec/profile/scan-report.ts';
import { openReport } from '../report/open-report.ts';
import type { Project } from './open-spec.ts';

/** The spec's own problems, then those that its report shows, where the report is at hand. */
export async function checkProject({ spec, model, reportPath }: Project): Promise<Problem[]> {
  const problems = checkSpec(spec, model);
  if (!reportPath) return problems;

  const report = await openReport(reportPath);
  const profiles = new Map<string, TableProfile>();
  for (const resolved of resolveSpec(spec, model)) {
    const name = findByName(report.overview.tables, resolved.mapping.from)?.name;
    if (!name) continue;
    const profile = profiles.get(name) ?? (await report.table(name));
    profiles.set(name, profile);
    problems.push(...checkValues(resolved, profile));
  }
  return problems;
}
