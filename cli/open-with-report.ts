import type { OpenSpec } from '../host/spec/open-spec.ts';
import { printable } from '../host/terminal-text.ts';

/** Opens a spec for a command that uses its report, and warns if that is not at hand. */
export async function openWithReport(path: string): Promise<OpenSpec> {
  const { openSpec } = await import('../host/spec/open-spec.ts');
  const { lostReportWarning } = await import('../host/spec/report-link.ts');
  const project = await openSpec(path);
  const warning = lostReportWarning(project);
  if (warning) console.error(printable(`warning: ${warning}`));
  return project;
}
