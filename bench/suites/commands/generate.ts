import { join } from 'node:path';
import type { FormatId } from '../../../host/generate/formats.ts';
import { bareReadOfFiles, rabbitInAHat } from '../../baselines/command-contenders.ts';
import { clinicProject, cmsProject, EXAMPLES, largeProject } from '../../inputs/projects.ts';
import type { BenchOptions, Suite } from '../../suite.ts';
import { warrenCommand } from '../../time-processes.ts';
import { type Trial, trialSuite } from '../../time-trials.ts';

interface Input {
  readonly title: string;
  readonly spec: string;
  readonly report?: string;
}

const OF_RABBIT_IN_A_HAT: readonly FormatId[] = ['word', 'markdown', 'html', 'skeleton', 'r-tests'];
const WORD_TARGET = { seconds: 1.5 };

export const generateSuites: Suite[] = [
  trialSuite('generate', async (options) => [
    ...(await peerTrials(options)),
    ...floorTrials(await clinicProject(options), ['word', 'html'], options),
    ...floorTrials(example('synthea'), ['ddl', 'sql'], options),
    ...floorTrials(example('openmrs'), ['cube'], options),
  ]),
  trialSuite('generate-large', async (options) =>
    floorTrials(
      await largeProject(options),
      ['word', 'html', 'tables', 'skeleton', 'r-tests'],
      options,
    ),
  ),
];

function floorTrials(input: Input, formats: readonly FormatId[], options: BenchOptions): Trial[] {
  const floor = bareReadOfFiles(input.spec, ...(input.report ? [input.report] : []));
  return formats.map((format) => ({ ...trialOf(input, format, options), against: [[floor]] }));
}

async function peerTrials(options: BenchOptions): Promise<Trial[]> {
  const cms = await cmsProject(options);
  if (!cms) return [];
  return OF_RABBIT_IN_A_HAT.map((format) => ({
    ...trialOf(cms, format, options),
    target: format === 'word' ? WORD_TARGET : undefined,
    against: rabbitInAHat(options, [format, cms.original], join(options.folder, 'written')),
  }));
}

function example(name: string): Input {
  return { title: `examples/${name}`, spec: join(EXAMPLES, name, 'spec.yaml') };
}

function trialOf({ title, spec }: Input, format: FormatId, { folder }: BenchOptions): Trial {
  return {
    feature: `\`generate\` ${format}`,
    input: title,
    warren: warrenCommand(['generate', spec, '--format', format], join(folder, 'written')),
  };
}
