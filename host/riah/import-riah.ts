import type { Spec } from '../../spec/mapping/spec.ts';
import { isRiahPath } from '../../spec/riah/riah-path.ts';
import { UsageFailure } from '../failure.ts';
import { saveNewSpec } from '../spec/save-spec.ts';
import { readRiahFile } from './read-riah-file.ts';

/** What an import carried over, and what it had to leave out or merge. */
interface ImportSummary {
  readonly tableArrows: number;
  readonly fieldArrows: number;
  readonly remarks: readonly string[];
}

export async function importRiah(path: string, out: string, force = false): Promise<ImportSummary> {
  // This also keeps the new spec from replacing the file that it is made from.
  if (isRiahPath(out)) {
    throw new UsageFailure(`A spec is YAML, so ${out} would mislead. Name it such as spec.yaml.`);
  }
  const { spec, remarks } = await readRiahFile(path);
  await saveNewSpec(out, spec, force);
  return { ...countArrows(spec), remarks };
}

function countArrows({ mappings }: Spec): Omit<ImportSummary, 'remarks'> {
  const arrows = mappings.flatMap((mapping) => mapping.fields).flatMap((field) => field.arrows);
  return { tableArrows: mappings.length, fieldArrows: arrows.length };
}
