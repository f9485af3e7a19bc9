import { existsSync } from 'node:fs';
import { checkWritable } from '../../engines/disk/check-writable.ts';
import type { CaseLoad } from '../../loader/cases/load-cases.ts';
import { type Draft, draftCases } from '../../loader/cases/starter-cases.ts';
import { CASES_VERSION } from '../../spec/cases/case-schema.ts';
import { defaultRows, withDefaults } from '../../spec/cases/default-rows.ts';
import { printCases } from '../../spec/cases/print-cases.ts';
import type { Row, Tables } from '../../spec/cases/test-case.ts';
import { Failure } from '../../spec/failure.ts';
import { readDisclosedReport } from '../report/disclosed-report.ts';
import { writeOutputFile } from '../write-output-file.ts';
import { type CasesRequest, caseTables, type OnProgress, withTestBench } from './test-bench.ts';

interface StarterFile {
  readonly path: string;
  readonly cases: number;
  readonly pending: number;
}

/** Writes a case for each mapping, entry of a value map and filter. It replaces no file. */
export async function initCases(
  request: CasesRequest,
  onProgress?: OnProgress,
): Promise<StarterFile> {
  const { project, path, parameters = {} } = request;
  const source = caseTables(project);
  const ifThere = (): Failure =>
    new Failure(`${path} already exists. Give another file for the starter cases.`);
  if (existsSync(path)) throw ifThere();
  await checkWritable(path);
  const report = await readDisclosedReport(project.reportPath);

  return withTestBench(request, onProgress, async ({ tested, plan, load }) => {
    const defaults = defaultRows(source, tested, report);
    const drafts = draftCases(tested, defaults);
    const sourceOf = ({ given }: Draft): Tables =>
      withDefaults(new Map(Object.entries(given).map(([name, row]) => [name, [row]])), defaults);
    const loads = await load(drafts.map(sourceOf));
    const loadOf = (draft: Draft): CaseLoad =>
      loads[drafts.indexOf(draft)] ?? { loaded: new Map(), ledger: [] };
    const cases = drafts.flatMap((draft) => draft.finish(loadOf(draft), loadOf));

    // Written out, the defaults hold when the report changes or does not travel with the cases.
    const written = plan.sources.map(({ name, columns }): [string, Row] => {
      const { values = {}, numbered = [], linked } = defaults.get(name) ?? {};
      const isWritten = (field: string): boolean =>
        columns.has(field) && !numbered.includes(field) && !linked?.has(field);
      return [name, Object.fromEntries(Object.entries(values).filter(([it]) => isWritten(it)))];
    });
    const yaml = printCases({
      version: CASES_VERSION,
      parameters: Object.keys(parameters).length > 0 ? parameters : undefined,
      defaults: Object.fromEntries(written),
      cases,
    });
    await writeOutputFile(path, yaml, { ifThere });
    return { path, cases: cases.length, pending: cases.filter(({ pending }) => pending).length };
  });
}
