import { planLoad } from '../../generator/plan/plan-load.ts';
import { matchSources } from '../../loader/match-sources.ts';
import {
  type LoadOptions,
  type LoadProgress,
  type LoadResult,
  runPlan,
} from '../../loader/run-plan.ts';
import { UsageFailure } from '../../spec/failure.ts';
import type { ScanValues } from '../../spec/scan/catalogue.ts';
import { parseScanSettings } from '../../spec/scan/scan-settings.ts';
import type { Project } from '../spec/open-spec.ts';
import { requireRunnable } from '../spec/problem-text.ts';
import { chooseDestination, protectSource } from './choose-destination.ts';

export type { LoadProgress, LoadResult };

export interface LoadRequest extends LoadOptions {
  readonly project: Project;
  /** A folder of delimited files, or one such file. */
  readonly source: string;
  /** A folder or a `.duckdb` file. */
  readonly out: string;
  /** As for the scan, where a file's own signs mislead. */
  readonly read?: Pick<ScanValues, 'DELIMITER' | 'ENCODING' | 'HAS_HEADER'>;
}

const URL_START = /^(jdbc:|[a-z][a-z\d+.-]+:\/\/)/i;

/** Checks the spec, the source and the target before it writes anything. */
export async function runLoad(
  { project, source, out, read = {}, ...options }: LoadRequest,
  onProgress: (progress: LoadProgress) => void,
): Promise<LoadResult> {
  // The message leaves out the URL, which may hold a password.
  if ([source, out].some((place) => place.trim() === '' || URL_START.test(place))) {
    throw new UsageFailure(
      'A load reads a folder of delimited files, and writes a folder or a .duckdb file. ' +
        'Give their paths.',
    );
  }
  const { reading } = parseScanSettings({ ...read, WORKING_FOLDER: source });
  const warnings = requireRunnable(project);
  const plan = planLoad(project.spec, project.model);
  const destination = await chooseDestination(out, plan);
  const sources = await matchSources(plan.sources, source, reading);
  const sourceFiles = sources.map(({ file }) => file.path);
  protectSource(source, sourceFiles, out, destination);

  const result = await runPlan({ plan, sources, destination, onProgress, ...options });
  return { ...result, warnings: [...warnings, ...result.warnings] };
}
