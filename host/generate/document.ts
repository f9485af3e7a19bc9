import type { EtlDocument } from '../../generator/document/document-model.ts';
import { etlDocument } from '../../generator/document/etl-document.ts';
import { readDisclosedReport } from '../report/disclosed-report.ts';
import type { Project } from '../spec/open-spec.ts';
import { lostReportWarning } from '../spec/report-link.ts';
import type { Rendered, RenderOptions } from './format.ts';

type Renderer = (document: EtlDocument, options: RenderOptions) => Promise<Rendered['output']>;

/** Each loads on first use: Word's library is large. */
const RENDERERS = {
  word: async (document) =>
    (await import('../../generator/document/word/word-file.ts')).wordFile(document),
  markdown: async (document) =>
    (await import('../../generator/document/markdown/markdown-files.ts')).markdownFiles(document),
  html: async (document, { isOneFile }) => {
    const html = await import('../../generator/document/html/html-files.ts');
    return isOneFile ? html.singleHtmlFile(document) : html.htmlFiles(document);
  },
} satisfies Record<string, Renderer>;

export type DocumentFormat = keyof typeof RENDERERS;

export async function renderDocument(
  format: DocumentFormat,
  project: Project,
  options: RenderOptions,
): Promise<Rendered> {
  const report = await readDisclosedReport(project.reportPath);
  const lost = lostReportWarning(project);
  return {
    output: await RENDERERS[format](etlDocument(project.spec, project.model, report), options),
    warnings: lost ? [lost] : [],
  };
}
