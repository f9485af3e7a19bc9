import { basename } from 'node:path';
import { checkWritable } from '../../engines/disk/check-writable.ts';
import { element, type XmlElement, xmlFile } from '../../generator/xml.ts';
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
  const testcases = cases.map((result) => {
    const place = { name: result.name, classname: name, file: path, line: result.line };
    return element('testcase', place, outcome(result));
  });
  const suite = element('testsuite', { name, ...totals, skipped: count('pending') }, testcases);
  return xmlFile(element('testsuites', totals, [suite]));
}

function outcome(result: CaseResult): XmlElement[] {
  if (result.status === 'pending') return [element('skipped', { message: result.pending ?? '' })];
  const [first] = result.mismatches;
  if (!first) return [];
  return [element('failure', { message: first.message }, failureLines(result).join('\n'))];
}
