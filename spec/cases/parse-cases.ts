import { pastLimit } from '../limits/limit-failure.ts';
import { LIMITS } from '../limits/limits.ts';
import { findByName } from '../names/find-by-name.ts';
import { findFileTable } from '../profile/table-name.ts';
import type { FileIssue, Path } from '../yaml/file-issues.ts';
import { readYaml } from '../yaml/read-yaml.ts';
import { type CaseNames, type Context, itemsOf, lookUp } from './case-context.ts';
import {
  CASE_FILE,
  type CaseAsWritten,
  caseFileSchema,
  type RowFile,
  type RunAsWritten,
} from './case-schema.ts';
import { countOf, expectationsOf } from './parse-expectations.ts';
import type { CaseFile, Row, Tables, TestCase, TestRun } from './test-case.ts';

/** A misspelt name or a value that its field cannot hold is refused: `expectNo` would pass it. */
export function parseCases(yaml: string, fileName: string, names: CaseNames): CaseFile {
  const { content, lineOf, refuse } = readYaml(yaml, fileName, caseFileSchema, CASE_FILE);
  const issues: FileIssue[] = [];
  const context: Context = {
    ...names,
    complain: (path, message) => issues.push({ path, message }),
  };
  if (content.cases.length > LIMITS.cases.most) {
    throw refuse([{ path: ['cases'], message: pastLimit(LIMITS.cases) }]);
  }

  const defaults = givenTables(content.defaults ?? {}, ['defaults'], context);
  const cases = content.cases.map((written, index) => {
    const path = ['cases', index];
    const before = issues.length;
    const testCase = { ...caseOf(written, path, context), line: lineOf(path) };
    // A misspelt expectation has its complaint already.
    if (issues.length === before) checkExpects(testCase, path, context);
    return testCase;
  });
  if (issues.length > 0) throw refuse(issues);

  const parameters = Object.entries(content.parameters ?? {});
  return {
    vocabulary: content.vocabulary,
    defaults: new Map([...defaults].map(([table, [row = {}]]) => [table, row])),
    parameters: Object.fromEntries(parameters.map(([name, value]) => [name, String(value)])),
    cases,
  };
}

function caseOf(written: CaseAsWritten, path: Path, context: Context): Omit<TestCase, 'line'> {
  const first = runOf(written, new Map(), path, context);
  const later: TestRun[] = [];
  for (const [at, run] of (written.later ?? []).entries()) {
    later.push(runOf(run, (later.at(-1) ?? first).given, [...path, 'later', at], context));
  }
  if (later.length >= LIMITS.caseRuns.most) {
    context.complain([...path, 'later'], pastLimit(LIMITS.caseRuns));
  }
  const waitsFor = String(written.pending ?? false);
  const pending = /^(false|no)$/i.test(waitsFor) ? undefined : waitsFor;
  return { name: String(written.name), pending, ...first, later };
}

function checkExpects(testCase: TestCase, path: Path, { complain }: Context): void {
  const { pending, later } = testCase;
  const { expectations, rejected } = later.at(-1) ?? testCase;
  if (expectations.length > 0 || rejected !== undefined || pending !== undefined) return;
  const subject = later.length > 0 ? 'Its last run' : 'It';
  complain(path, `${subject} expects nothing. Add "expect", "expectNo" or "expectCount".`);
}

/** A table that the run gives has just those rows. The others are as they were before. */
function runOf(written: RunAsWritten, before: Tables, path: Path, context: Context): TestRun {
  const { given = {}, expectRejected } = written;
  return {
    expectations: expectationsOf(written, path, context),
    rejected:
      expectRejected === undefined
        ? undefined
        : countOf(expectRejected, [...path, 'expectRejected'], context),
    given: new Map([...before, ...givenTables(given, [...path, 'given'], context)]),
  };
}

function givenTables(
  written: Readonly<Record<string, RowFile | RowFile[]>>,
  base: Path,
  context: Context,
): Map<string, Row[]> {
  const tables = new Map<string, Row[]>();
  const tableNamed = (name: string, path: Path): CaseNames['source'][number] | undefined =>
    findByName(context.source, name) ??
    findFileTable(context.source, name) ??
    lookUp(context.source, name, 'The source has no table', path, context);
  for (const [name, rows] of Object.entries(written)) {
    const emptied = Array.isArray(rows) && rows.length === 0 && tableNamed(name, [...base, name]);
    if (emptied) tables.set(emptied.name, []);
  }
  for (const { table: name, item, path } of itemsOf(written, base)) {
    const table = tableNamed(name, path);
    if (!table) continue;
    const cells = Object.entries(item).flatMap(([key, value]) => {
      const owner = `${table.name} has no field`;
      const field = lookUp(table.fields, key, owner, [...path, key], context);
      return field ? [[field.name, value === null ? null : String(value)]] : [];
    });
    const rows = tables.get(table.name) ?? [];
    rows.push(Object.fromEntries(cells));
    tables.set(table.name, rows);
  }
  return tables;
}
