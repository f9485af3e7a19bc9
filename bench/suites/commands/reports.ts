import { join } from 'node:path';
import { bareReadOfFiles, rabbitInAHat } from '../../baselines/command-contenders.ts';
import { claimsReport, largeProject, largeReport, syntheaReport } from '../../inputs/projects.ts';
import type { BenchOptions, Suite } from '../../suite.ts';
import { warrenCommand } from '../../time-processes.ts';
import { type Trial, trialSuite } from '../../time-trials.ts';

const FAKE_ROWS = '20000';
const FAKE_CLAIMS_BYTES = 323e6;
const FAKE_BYTES_PER_SECOND = 50e6;

export const reportSuites: Suite[] = [
  trialSuite('reports', syntheaTrials),
  trialSuite('reports-large', async (options) => [
    ...(await largeTrials(options)),
    await fakeClaimsTrial(options),
  ]),
];

function syntheaTrials(options: BenchOptions): Trial[] {
  const synthea = syntheaReport(options);
  if (!synthea) return [];
  const { title: input, report } = synthea;
  const out = join(options.folder, 'written');
  return [
    {
      feature: '`report`',
      input,
      warren: warrenCommand(['report', report]),
      against: rabbitInAHat(options, ['report', report]),
    },
    {
      feature: '`new`',
      input,
      warren: warrenCommand(['new', report], `${out}.yaml`),
      against: rabbitInAHat(options, ['new', report], `${out}.json.gz`),
    },
    {
      feature: '`fake`, 20,000 rows a table',
      input,
      warren: warrenCommand(['fake', report, '--rows', FAKE_ROWS], out),
      against: rabbitInAHat(options, ['fake', report, FAKE_ROWS], out),
    },
  ];
}

async function fakeClaimsTrial(options: BenchOptions): Promise<Trial> {
  const { title: input, report } = await claimsReport(options);
  return {
    feature: '`fake`, 2 million rows',
    input,
    warren: warrenCommand(['fake', report, '--rows', '2000000'], join(options.folder, 'written')),
    target: { seconds: FAKE_CLAIMS_BYTES / FAKE_BYTES_PER_SECOND },
  };
}

async function largeTrials(options: BenchOptions): Promise<Trial[]> {
  const [long, many] = [await largeReport(options), await largeProject(options)];
  const out = join(options.folder, 'written');
  const readOfMany = bareReadOfFiles(many.report);
  return [
    {
      feature: '`report`',
      input: long.title,
      warren: warrenCommand(['report', long.report]),
      against: [[bareReadOfFiles(long.report)]],
    },
    {
      feature: '`new`',
      input: many.title,
      warren: warrenCommand(['new', many.report], `${out}.yaml`),
      against: [[readOfMany]],
    },
    {
      feature: '`fake`, 100 rows a table',
      input: many.title,
      warren: warrenCommand(['fake', many.report, '--rows', '100'], out),
      against: [[readOfMany]],
    },
  ];
}
