import { stat } from 'node:fs/promises';
import { type OpenReport, openReport } from './open-report.ts';

let current: { readonly version: string; readonly report: Promise<OpenReport> } | undefined;

/** The workbench asks for one table after another, so the report stays open until it changes. */
export async function currentReport(path: string): Promise<OpenReport> {
  const file = await stat(path).catch(() => undefined);
  const version = `${path} ${file?.ctimeMs} ${file?.size}`;
  if (current?.version !== version) current = { version, report: openReport(path) };
  return current.report;
}
