import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, stringify } from 'yaml';
import { EXAMPLES } from '../../inputs/projects.ts';
import type { Row } from '../../row.ts';
import type { BenchOptions, Suite } from '../../suite.ts';
import { warrenCommand } from '../../time-processes.ts';
import { type Trial, timeTrials } from '../../time-trials.ts';

const CASES = 200;
const TARGET_SECONDS = 3;

export const casesSuite: Suite = {
  name: 'cases',
  async run(options): Promise<Row[]> {
    const vocabulary = join(EXAMPLES, 'synthea/test-vocabulary');
    const trials = [
      trialOf('clinic', [], options),
      trialOf('synthea', ['--vocabulary', vocabulary], options),
      {
        feature: '`test`',
        input: 'The cases of examples/diagnosis-bridge',
        warren: warrenCommand(['test', join(EXAMPLES, 'diagnosis-bridge/spec.yaml')]),
      },
    ];
    return timeTrials(trials, options.runs);
  },
};

/** The example's own cases, repeated. */
function trialOf(example: string, flags: string[], { folder }: BenchOptions): Trial {
  const file = parse(readFileSync(join(EXAMPLES, example, 'spec.cases.yaml'), 'utf8'));
  const cases = Array.from({ length: CASES }, (_, index) => file.cases[index % file.cases.length]);
  const path = join(folder, `${example}.cases.yaml`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(path, stringify({ ...file, cases }, { aliasDuplicateObjects: false }));

  return {
    feature: '`test`',
    input: `${CASES} cases of examples/${example}`,
    warren: warrenCommand(['test', join(EXAMPLES, example, 'spec.yaml'), path, ...flags]),
    target: { seconds: TARGET_SECONDS },
  };
}
