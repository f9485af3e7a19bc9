import { basename } from 'node:path';
import { checkWritable } from '../../engines/disk/check-writable.ts';
import { xmlText } from '../../scanner/write-report/xlsx/xml-text.ts';
import { UsageFailure } from '../../spec/failure.ts';
import { writeOutputFile } from '../write-output-file.ts';
import { failureLines } from './results-text.ts';
import type { CaseResult, TestResults } from './run-cases.ts';

/** Each run replaces the file, so its name must rule out the spec and the cases. */
export async function checkJunitPath(out: string): Promise<void> {
  if (!/\.xml$/i.test(out)) throw new UsageFailure('Give the JUnit file a name that ends in .xml.');
  await checkWritable(out);
}

export async function writeJunit(out: string, results: TestResults): Promise<void> {
  await writeOutputFile(out, junitXml(results));
}

/** A pending case is a skipped one. The cases share one load, so none has a time of its own. */
function junitXml({ path, cases }: TestResults): string {
  const count = (status: CaseResult['status']): number =>
    cases.filter((result) => result.status === status).length;
  const name = basename(path);
  const totals = { tests: cases.length, failures: count('failed'), errors: 0 };
  const caseElement = (result: CaseResult): string => {
    const place = { name: result.name, classname: name, file: path, line: result.line };
    return `    ${element('testcase', place, outcome(result))}`;
  };
  const lines = `\n${cases.map(caseElement).join('\n')}\n  `;
  const suite = element('testsuite', { name, ...totals, skipped: count('pending') }, lines);
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element('testsuites', totals, `\n  ${suite}\n`)}\n`;
}

function outcome(result: CaseResult): string {
  if (result.status === 'pending') return element('skipped', { message: result.pending ?? '' });
  const [first] = result.mismatches;
  if (!first) return '';
  return element('failure', { message: first.message }, xmlText(failureLines(result).join('\n')));
}

function element(
  tag: string,
  attributes: Readonly<Record<string, string | number>>,
  content = '',
): string {
  const pairs = Object.entries(attributes).map(([key, it]) => ` ${key}="${xmlText(String(it))}"`);
  return `<${tag}${pairs.join('')}${content ? `>${content}</${tag}>` : '/>'}`;
}
