import { join } from 'node:path';
import { bareReadOfFiles, rabbitInAHat } from '../../baselines/command-contenders.ts';
import {
  type BenchProject,
  clinicProject,
  cmsProject,
  largeProject,
  wideProject,
} from '../../inputs/projects.ts';
import type { BenchOptions, Suite } from '../../suite.ts';
import { warrenCommand } from '../../time-processes.ts';
import { type Trial, trialSuite } from '../../time-trials.ts';

export const specSuites: Suite[] = [
  trialSuite('specs', async (options) => [
    ...(await movingTrials(options)),
    ...mappingTrials(await clinicProject(options)),
  ]),
  trialSuite('specs-large', async (options) =>
    [await largeProject(options), await wideProject(options)].flatMap(mappingTrials),
  ),
];

async function movingTrials(options: BenchOptions): Promise<Trial[]> {
  const cms = await cmsProject(options);
  if (!cms) return [];
  const { title: input, spec, original } = cms;
  const out = join(options.folder, 'written');
  return [
    {
      feature: '`import`',
      input,
      warren: warrenCommand(['import', original], `${out}.yaml`),
      against: rabbitInAHat(options, ['open', original]),
    },
    {
      feature: '`export`',
      input,
      warren: warrenCommand(['export', spec], `${out}.json.gz`),
      against: rabbitInAHat(options, ['save', original], `${out}.json.gz`),
    },
  ];
}

function mappingTrials({ title, spec, report, hasMistakes }: BenchProject): Trial[] {
  const floor = bareReadOfFiles(spec, report);
  const trial = (command: string, flags: string[] = [], status = 0): Trial => ({
    feature: `\`${command}\``,
    input: title,
    warren: { ...warrenCommand([command, spec, ...flags]), status },
    against: [[floor]],
  });
  return [
    trial('suggest'),
    trial('check', [], hasMistakes ? 1 : 0),
    trial('refit', ['--report', report, '--target', 'cdm-5.3']),
  ];
}
