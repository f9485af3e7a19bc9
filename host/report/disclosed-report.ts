import type { DisclosedReport } from '../../spec/disclosure/disclosed-report.ts';

/** What is generated shows one value of a field, and the disclosure rules look at the first few. */
const VALUES_READ = 100;

/** The top of each field's list, as far as it may be published, whoever wrote the report. */
export async function readDisclosedReport(
  path: string | undefined,
): Promise<DisclosedReport | undefined> {
  if (!path) return undefined;
  const { readReport } = await import('./open-report.ts');
  const { screenReport } = await import('../../spec/disclosure/screen-report.ts');
  return screenReport(await readReport(path, VALUES_READ), 'people');
}
