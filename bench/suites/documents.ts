import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { WARREN } from '../../test/warren.ts';
import { importCms } from '../inputs/cms-project.ts';
import { writeLargeProject } from '../inputs/large-project.ts';
import { prepareInput } from '../prepare-input.ts';
import type { Row } from '../row.ts';
import type { Suite } from '../suite.ts';
import { warrenCommand } from '../time-processes.ts';
import { timeTrials } from '../time-trials.ts';

const TARGET_SECONDS = 1.5;
const FORMATS = ['word', 'markdown', 'html', 'r-tests'];
const CMS = 'cms-synpuf-cdm5-2015: 1,025 arrows';

export const documentsSuite: Suite = {
  name: 'documents',
  async run({ folder, runs, publicData }): Promise<Row[]> {
    const [clinic, large] = [join(folder, 'clinic'), join(folder, 'large-project')];
    await prepareInput(clinic, (into) => execFileSync(process.execPath, [WARREN, 'example', into]));
    await prepareInput(large, writeLargeProject);
    const specs = new Map([
      ['The example clinic', join(clinic, 'spec.yaml')],
      ...(publicData ? [[CMS, await importCms(folder, publicData)] as const] : []),
      ['1,000 tables, 20,000 fields, 5,000 arrows', join(large, 'spec.yaml')],
    ]);
    const output = join(folder, 'generated');
    const trials = [...specs].flatMap(([input, spec]) =>
      FORMATS.map((format) => ({
        feature: `Generate ${format}`,
        input,
        warren: warrenCommand(['generate', spec, '--format', format], output),
        target: input === CMS && format === 'word' ? { seconds: TARGET_SECONDS } : undefined,
      })),
    );
    return timeTrials(trials, runs);
  },
};
