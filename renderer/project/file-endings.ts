import { hasEnding } from '../../spec/names/has-ending.ts';
import { RIAH_ENDINGS } from '../../spec/riah/riah-path.ts';

export const YAML_ENDINGS = ['.yaml', '.yml'];

/** All hold the same YAML. The desktop app opens `.warren` on a double click. */
export const SPEC_ENDINGS = [...YAML_ENDINGS, '.warren'];

export function isSpecPath(path: string): boolean {
  return hasEnding(path, SPEC_ENDINGS);
}

export const REPORT_ENDINGS = ['.xlsx'];

export const CSV_ENDINGS = ['.csv', '.tsv', '.txt'];

/** Of whatever opens as a project. */
export const FILE_ENDINGS = [...SPEC_ENDINGS, ...REPORT_ENDINGS, ...RIAH_ENDINGS];

export function isReport(path: string): boolean {
  return hasEnding(path, REPORT_ENDINGS);
}
