import { gzipSync } from 'node:zlib';
import { UsageFailure } from '../../spec/failure.ts';
import { exportSpec } from '../../spec/riah/export-spec.ts';
import type { Project } from '../spec/open-spec.ts';
import { alreadyExists, writeOutputFile } from '../write-output-file.ts';

/** Returns what Rabbit-in-a-Hat cannot express and what became of it, a sentence each. */
export async function exportRiah(
  { spec, model }: Project,
  out: string,
  force = false,
): Promise<readonly string[]> {
  if (!/\.json(\.gz)?$/.test(out)) {
    throw new UsageFailure(
      `Rabbit-in-a-Hat would not open ${out}. End its name with .json.gz or .json, in lower case.`,
    );
  }
  const { json, remarks } = exportSpec(spec, model);
  const text = JSON.stringify(json, null, 2);
  await writeOutputFile(out, out.endsWith('.gz') ? gzipSync(text) : text, {
    ifThere: force ? undefined : alreadyExists,
  });
  return remarks;
}
