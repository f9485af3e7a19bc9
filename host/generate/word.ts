import { etlDocument } from '../../generator/document/etl-document.ts';
import { wordFile } from '../../generator/document/word/word-file.ts';
import { screenReport } from '../../spec/disclosure/screen-report.ts';
import { readReport } from '../report/open-report.ts';
import type { Project } from '../spec/open-spec.ts';

/** The document shows one value of a field, and the disclosure rules look at the first few. */
const VALUES_READ = 100;

export async function renderWord({ spec, model, reportPath }: Project): Promise<Uint8Array> {
  const report = reportPath ? screenReport(await readReport(reportPath, VALUES_READ)) : undefined;
  return wordFile(etlDocument(spec, model, report));
}
