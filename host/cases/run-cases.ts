import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { decodeText } from '../../engines/delimited/encoding.ts';
import { type CaseRun, type Coverage, coverageOf } from '../../loader/cases/coverage.ts';
import type { TurnLoad } from '../../loader/cases/load-in-turn.ts';
import { lostRows } from '../../loader/cases/lost-rows.ts';
import { rejectedRows } from '../../loader/ledger-entry.ts';
import { defaultRows, withDefaults } from '../../spec/cases/default-rows.ts';
import { judgeCase, type Mismatch } from '../../spec/cases/judge-case.ts';
import { parseCases } from '../../spec/cases/parse-cases.ts';
import type { Tables, TestCase, TestRun } from '../../spec/cases/test-case.ts';
import { mappingsFilling, ownersBehind, type TestedSpec } from '../../spec/cases/tested-spec.ts';
import { Failure } from '../../spec/failure.ts';
import { LIMITS } from '../../spec/limits/limits.ts';
import { readInputFile } from '../read-input-file.ts';
import { readDisclosedReport } from '../report/disclosed-report.ts';
import { chosenVocabulary } from '../run/open-inputs.ts';
import { type CasesRequest, caseTables, type OnProgress, withTestBench } from './test-bench.ts';

export interface CaseResult {
  readonly name: string;
  readonly line: number;
  readonly status: 'passed' | 'failed' | 'pending';
  /** What a pending case waits for. */
  readonly pending?: string;
  readonly mismatches: readonly Mismatch[];
  /** Of a failed case: the rows that were rejected or filtered, and why. */
  readonly lost: readonly string[];
}

export interface TestResults {
  readonly path: string;
  readonly cases: readonly CaseResult[];
  readonly coverage: Coverage;
}

/** Runs the real load on each case's rows, and compares what it gives with what the case expects. */
export async function runCases(
  request: CasesRequest,
  onProgress?: OnProgress,
): Promise<TestResults> {
  const { project, path } = request;
  const source = caseTables(project);
  if (!existsSync(path)) {
    throw new Failure(`There is no ${path}. Write starter cases there, as with --init.`);
  }
  const yaml = await decodeText(await readInputFile(path, LIMITS.casesFile));
  const file = parseCases(yaml, path, { source, model: project.model });
  if (file.cases.length === 0) throw new Failure(`${path} has no cases. Add one.`);
  const parameters = { ...file.parameters, ...request.parameters };
  const vocabulary = chosenVocabulary({ spec: file, folder: dirname(path) }, request.vocabulary);
  const report = await readDisclosedReport(project.reportPath);

  const bench = { ...request, parameters, vocabulary };
  return withTestBench(bench, onProgress, async ({ tested, load, loadInTurn }) => {
    const defaults = defaultRows(source, tested, report);
    const sourceOf = ({ given }: TestRun): Tables => withDefaults(given, defaults, file.defaults);
    const ready = file.cases.filter(({ pending }) => pending === undefined);

    const single = ready.filter(({ later }) => later.length === 0);
    const inTurn = ready.filter(({ later }) => later.length > 0);
    const [together, ...turns] = await Promise.all([
      single.length > 0 ? load(single.map(sourceOf)) : [],
      ...inTurn.map((it) => loadInTurn([it, ...it.later].map(sourceOf))),
    ]);
    const loadsOf = new Map<TestCase, TurnLoad[]>([
      ...single.map((it, at) => [it, together.slice(at, at + 1)] as const),
      ...inTurn.map((it, at) => [it, turns[at] ?? []] as const),
    ]);

    const runsOf = (testCase: TestCase): JudgedRun[] =>
      [testCase, ...testCase.later].flatMap((run, at) => {
        const made = loadsOf.get(testCase)?.[at];
        return made ? [{ testCase: run, source: sourceOf(run), ...made }] : [];
      });
    const runs = file.cases.map(runsOf);
    const cases = file.cases.map((testCase, at) => resultOf(testCase, runs[at] ?? [], tested));
    return { path, cases, coverage: coverageOf(tested, runs.flat()) };
  });
}

type JudgedRun = CaseRun & TurnLoad;

/** Only the first run that fails is told, since the later ones build on it. */
function resultOf(testCase: TestCase, runs: readonly JudgedRun[], tested: TestedSpec): CaseResult {
  const { name, line, pending, later } = testCase;
  if (runs.length === 0)
    return { name, line, status: 'pending', pending, mismatches: [], lost: [] };
  for (const [at, run] of runs.entries()) {
    const found = run.refusal
      ? [{ message: run.refusal, fields: [] }]
      : judgeCase(run.testCase, run.loaded, rejectedRows(run.ledger));
    if (found.length === 0) continue;
    const prefix = later.length > 0 ? `Run ${at + 1}: ` : '';
    const mismatches = found.map((it) => ({ ...it, message: prefix + it.message }));
    const filling = run.testCase.expectations.flatMap(({ table }) =>
      mappingsFilling(tested, table.name),
    );
    return {
      name,
      line,
      status: 'failed',
      mismatches,
      lost: lostRows(run, ownersBehind(tested, filling)),
    };
  }
  return { name, line, status: 'passed', mismatches: [], lost: [] };
}
