import { type Browser, chromium } from '@playwright/test';
import { groupBy } from '../../spec/group-by.ts';
import { needChromium } from '../../test/needs.ts';
import type { Row, Target } from '../row.ts';
import { notRun } from '../suite.ts';
import { type Contender, timeProcess } from '../time-processes.ts';
import { timingOf, timingOfMilliseconds } from '../timing.ts';

/** One time of one row. The answers of the same feature and input make a row. */
export interface Answer {
  readonly feature: string;
  readonly input: string;
  readonly milliseconds: number;
  /** The same job on the command line. It runs once for each answer. */
  readonly command?: Contender;
  readonly target?: Target;
}

export type Session = (browser: Browser) => Promise<Answer[]>;

export async function inChromium(sessions: readonly Session[], rounds: number): Promise<Row[]> {
  const executablePath = needChromium();
  if (!executablePath) return notRun('install Chromium, or set WARREN_CHROMIUM to its path.');
  const browser = await chromium.launch({ executablePath });
  const answers = [];
  try {
    for (let round = 0; round < rounds; round++) {
      for (const session of sessions) {
        for (const answer of await session(browser)) {
          answers.push({ ...answer, ofCommand: answer.command && timeProcess(answer.command, 1) });
        }
      }
    }
  } finally {
    await browser.close();
  }

  return groupBy(answers, ({ feature, input }) => `${feature}\n${input}`).map((all): Row => {
    const [{ feature, input, command, target }] = all;
    const ofCommand = all.flatMap((answer) => answer.ofCommand ?? []);
    return {
      feature,
      input,
      via: 'workbench',
      timing: timingOfMilliseconds(all.map(({ milliseconds }) => milliseconds)),
      against: command && [{ name: `\`${command.name}\``, timing: timingOf(ofCommand) }],
      target,
    };
  });
}
