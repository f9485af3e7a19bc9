import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PEAK_BYTES, warrenLoad } from '../baselines/load-contenders.ts';
import { bareRead } from '../baselines/scan-contenders.ts';
import { prepareInput } from '../prepare-input.ts';
import { type Trial, trialSuite } from '../time-trials.ts';

const EXAMPLE = fileURLToPath(new URL('../../examples/opensrp', import.meta.url));

export const entitiesSuite = trialSuite('entities', async ({ folder }) => {
  const trials: Trial[] = [];
  for (const families of [200, 30_000]) {
    const source = join(folder, `entities-${families}`);
    await prepareInput(source, (into) => generate(into, families));
    trials.push({
      feature: 'JSON entities into 34 tables',
      input: `OpenSRP, ${families.toLocaleString('en')} families`,
      warren: warrenLoad({ spec: join(EXAMPLE, 'spec.yaml'), source }, '.duckdb'),
      against: [[bareRead(source)]],
      target: { peakBytes: PEAK_BYTES },
    });
  }
  return trials;
});

function generate(folder: string, families: number): void {
  const script = [join(EXAMPLE, 'generate.ts'), folder, '--families', String(families)];
  execFileSync(process.execPath, ['--import', 'tsx', ...script]);
}
