import { withClosing } from '../../engines/with-engine.ts';
import { usagiSourceCodes } from '../../generator/usagi-source-codes.ts';
import { type ChecksSummary, checksSummary } from '../../loader/checks/checks-text.ts';
import { protectTables } from '../../loader/ownership.ts';
import type { LoadProgress } from '../../loader/progress.ts';
import type { LoadResult } from '../../loader/run.ts';
import { runPlan } from '../../loader/run-plan.ts';
import type { TextSource } from '../../loader/source/text-source.ts';
import { parseRejectLimit } from '../../spec/load-options.ts';
import type { Project } from '../spec/open-spec.ts';
import { chooseDestination, protectSource } from './choose-destination.ts';
import { withParameters } from './fit-plan.ts';
import { openLoadInputs } from './load-inputs.ts';
import { chosenVocabulary } from './open-inputs.ts';
import { placesOf, type TypedPlaces } from './places.ts';
import { failEarly } from './read-runs.ts';
import { runStart } from './run-start.ts';

export type { LoadProgress };

export interface LoadOutcome extends LoadResult {
  /** `checks`, in words. */
  readonly summary?: ChecksSummary;
  /** `unmapped`, as the CSV file that Usagi imports. */
  readonly usagiFile: string;
}

export interface LoadRequest extends TypedPlaces {
  readonly project: Project;
  readonly source: string;
  /** A folder, a `.duckdb` file or a database URL. */
  readonly out: string;
  /** Replace tables that no earlier run loaded. */
  readonly force?: boolean;
  /** Compare every row of the incremental mappings, whatever its stamp. */
  readonly full?: boolean;
  /** Load the kept tables anew, without what earlier runs left in them. */
  readonly rebuild?: boolean;
  /** Publish although a table lost all its rows, or nothing loaded at all. */
  readonly allowEmpty?: boolean;
  /** Such as `5%` or `100`. */
  readonly maxRejects?: string;
  readonly parameters?: Readonly<Record<string, string>>;
}

/** Checks the spec, the source and the target before it writes anything. */
export async function runLoad(
  request: LoadRequest,
  onProgress: (progress: LoadProgress) => void,
): Promise<LoadOutcome> {
  const { out, force, allowEmpty } = request;
  const project = withParameters(request.project, request.parameters);
  const start = runStart(request.project);
  const rejectLimit = parseRejectLimit(request.maxRejects ?? '');
  const places = await placesOf({
    ...request,
    vocabulary: chosenVocabulary(project, request.vocabulary),
  });

  const opened: (Pick<TextSource, 'close'> | undefined)[] = [];
  const close = async (): Promise<void> => {
    await Promise.allSettled(opened.map((each) => each?.close()));
  };

  return withClosing({ close }, async () => {
    let isRecorded = false;
    const failing = (error: unknown): Promise<never> =>
      isRecorded ? Promise.reject(error) : failEarly(error, out, places, start);
    const inputs = await openLoadInputs(project, places, request, (each) =>
      opened.push(each),
    ).catch(failing);
    const { source, vocabulary, skipsLookups, plan, sources } = inputs;
    const destination = places.out
      ? await (await import('./choose-server.ts')).chooseServer(places.out, inputs)
      : chooseDestination(out, plan);
    opened.push({ close: async () => destination.stop?.() });
    protectSource(source, out, destination);
    protectTables(plan, inputs.tablesInTarget);
    const options = {
      model: project.model,
      limits: { allowEmpty, rejectLimit },
      force,
      rebuild: request.rebuild,
      start,
      skipsLookups,
      onProgress,
      onRecorded(): void {
        isRecorded = true;
      },
    };
    const result = await runPlan({ plan, sources, vocabulary, destination, ...options }).catch(
      failing,
    );
    const summary = result.checks && checksSummary(result.checks);
    const usagiFile = usagiSourceCodes(result.unmapped);
    return {
      ...result,
      summary,
      usagiFile,
      warnings: [...inputs.warnings, ...result.warnings],
    };
  });
}
