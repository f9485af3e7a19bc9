import { rFramework } from '../../generator/r-tests/r-framework.ts';
import { readDisclosedReport } from '../report/disclosed-report.ts';
import type { Project } from '../spec/open-spec.ts';
import { lostReportWarning } from '../spec/report-link.ts';
import type { Rendered, RenderOptions } from './format.ts';

const NO_REPORT =
  'The spec has no scan report at hand, so every default is empty. Use set_defaults_<table>().';

export async function renderRTests(
  project: Project,
  { dialect }: RenderOptions,
): Promise<Rendered> {
  const id = dialect === undefined ? undefined : await knownDialectId(dialect);
  const report = await readDisclosedReport(project.reportPath);
  return {
    output: rFramework(project.spec, project.model, { report, dialect: id }),
    warnings: report ? [] : [lostReportWarning(project) ?? [], NO_REPORT].flat(),
  };
}

/** An unknown dialect is refused here, and not when the tests run. */
async function knownDialectId(name: string): Promise<string> {
  const { dialectId, dialectNamed } = await import('./dialect-named.ts');
  dialectNamed(name);
  return dialectId(name);
}
