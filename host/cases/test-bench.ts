import { availableParallelism } from 'node:os';
import { limitAsync } from 'es-toolkit/promise';
import memoize from 'memoize';
import { withClosing } from '../../engines/with-engine.ts';
import type { Plan } from '../../generator/plan/plan.ts';
import { loadCases } from '../../loader/cases/load-cases.ts';
import type { TurnLoad } from '../../loader/cases/load-in-turn.ts';
import type { CaseTable } from '../../spec/cases/default-rows.ts';
import type { Tables } from '../../spec/cases/test-case.ts';
import { rowsBehindMapping, type TestedSpec, testedSpec } from '../../spec/cases/tested-spec.ts';
import { WITHOUT_VOCABULARY, withoutVocabulary } from '../../spec/concepts/without-vocabulary.ts';
import { isWarehouse } from '../../spec/warehouse/stars.ts';
import { planProject, withParameters } from '../run/fit-plan.ts';
import { chosenVocabulary, openVocabulary } from '../run/open-inputs.ts';
import { placesOf } from '../run/places.ts';
import type { Project } from '../spec/open-spec.ts';
import { requireRunnable } from '../spec/require-runnable.ts';

const MOST_AT_ONCE = 4;

export interface CasesRequest {
  readonly project: Project;
  /** The file of test cases. */
  readonly path: string;
  readonly vocabulary?: string;
  /** The one chosen for the load. Cases that name their own were written for its concepts. */
  readonly loadVocabulary?: string;
  readonly parameters?: Readonly<Record<string, string>>;
}

/** Told only of what takes long, and of a load without its vocabulary. */
export type OnProgress = (step: string) => void;

interface TestBench {
  readonly tested: TestedSpec;
  readonly plan: Plan;
  /** Loads each source apart from the others. */
  load(sources: readonly Tables[]): Promise<TurnLoad[]>;
  /** Loads the sources one after another into one target. */
  loadInTurn(sources: readonly Tables[]): Promise<TurnLoad[]>;
}

/** The source's tables or, where the spec describes none, what it reads. It must be runnable. */
export function caseTables(project: Project): CaseTable[] {
  const { spec, model } = project;
  requireRunnable(project);
  if (spec.source.length > 0) return spec.source.filter(({ stem }) => !stem);
  const read = testedSpec(spec, model).mappings.flatMap(rowsBehindMapping);
  return [...new Set(read.filter(({ kind }) => kind === 'source').map(({ table }) => table))];
}

/** Plans the real load, with its vocabulary and parameters. */
export async function withTestBench<Result>(
  request: CasesRequest,
  onProgress: OnProgress | undefined,
  work: (bench: TestBench) => Promise<Result>,
): Promise<Result> {
  const project = withParameters(request.project, request.parameters);
  const given = request.vocabulary ?? request.loadVocabulary;
  const places = await placesOf({ vocabulary: chosenVocabulary(project, given) });
  const vocabulary = places.vocabulary && (await openVocabulary(places.vocabulary));
  return withClosing({ close: async () => vocabulary?.source?.close() }, async () => {
    const spec = vocabulary ? project.spec : withoutVocabulary(project.spec);
    if (spec !== project.spec) onProgress?.(WITHOUT_VOCABULARY);
    const plan = await planProject({ ...project, spec }, vocabulary);
    const tested = testedSpec(project.spec, project.model);
    // A load of a few rows keeps one core busy. A vocabulary has one connection, or is yet to be cached.
    const atOnce = vocabulary ? 1 : Math.min(availableParallelism(), MOST_AT_ONCE);
    const loadInTurn = limitAsync(async (sources: readonly Tables[]) => {
      const runner = await import('../../loader/cases/load-in-turn.ts');
      return runner.loadInTurn({ plan, model: project.model, vocabulary }, sources);
    }, atOnce);
    // Cases often give the same rows, and expect something else of them.
    const loadAlone = memoize((source: Tables) => loadInTurn([source]), {
      cacheKey: ([source]) => JSON.stringify([...source]),
    });
    const loadOneByOne: TestBench['load'] = async (sources) =>
      (await Promise.all(sources.map(loadAlone))).flat();
    // Side by side is many times quicker, but has no target for kept tables and views to be in.
    const needsTarget = isWarehouse(project.model) || plan.tables.some(({ upkeep }) => upkeep);
    const load: TestBench['load'] = needsTarget
      ? loadOneByOne
      : (sources) => loadCases(plan, sources, vocabulary, onProgress);
    return work({ tested, plan, load, loadInTurn });
  });
}
