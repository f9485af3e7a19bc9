import { dirname, relative, resolve, sep } from 'node:path';

/** What `Spec.report` says in a spec at `specPath`, so that the two files can travel together. */
export function reportLink(specPath: string, reportPath: string): string {
  return relative(dirname(specPath), reportPath).replaceAll(sep, '/');
}

/** The absolute path that a link leads to. A link typed on Windows works everywhere. */
export function followReportLink(specPath: string, link: string): string {
  return resolve(dirname(specPath), link.replaceAll('\\', '/'));
}
