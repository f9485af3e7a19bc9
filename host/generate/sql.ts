import { DEFAULT_DIALECT, DIALECTS } from '../../engines/dialects/dialects.ts';
import { planLoad } from '../../generator/plan/plan-load.ts';
import { SCRIPT_MARK, singleSqlScript, sqlScripts } from '../../generator/sql/sql-scripts.ts';
import { UsageFailure } from '../../spec/failure.ts';
import type { Project } from '../spec/open-spec.ts';
import { requireRunnable } from '../spec/problem-text.ts';
import type { Rendered, RenderOptions } from './format.ts';

export function renderSql(project: Project, options: RenderOptions): Rendered {
  const name = options.dialect ?? DEFAULT_DIALECT;
  const dialect = DIALECTS.get(name.toLowerCase());
  if (!dialect) {
    const known = [...DIALECTS.keys()].join(', ');
    throw new UsageFailure(`There is no SQL dialect "${name}". Choose from: ${known}.`);
  }
  const warnings = requireRunnable(project);
  const plan = planLoad(project.spec, project.model);
  const output = options.isOneFile ? singleSqlScript(plan, dialect) : sqlScripts(plan, dialect);
  return { output, warnings, mark: SCRIPT_MARK };
}
