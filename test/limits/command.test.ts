import { describe, expect, test } from 'vitest';
import { amountOf } from '../../spec/limits/limit-failure.ts';
import { LIMITS } from '../../spec/limits/limits.ts';
import { needProgram } from '../needs.ts';
import { TRIALS } from './all-trials.ts';
import { isThorough, runCapped } from './trial.ts';

// Without WARREN_ALL_LIMITS, only a few quick refusals are tried.
const chosen = Object.keys(TRIALS).filter((name) => isThorough || TRIALS[name].isQuick);

const TO_REFUSE = { heapMb: 512, memoryMb: 2000, cpuSeconds: 15 };
const TO_WORK = { heapMb: 2000, memoryMb: 4000, cpuSeconds: 60 };

describe.skipIf(!needProgram('prlimit'))(
  'under a cap on memory and time',
  { timeout: 600_000 },
  () => {
    test.each(chosen)('input past the limit %s is refused in its words', async (name) => {
      const limit = LIMITS[name];
      const { input, past = limit.most + 1, says } = TRIALS[name];
      const { status, output } = await runCapped(await input(past), TO_REFUSE);
      expect(output).toContain(says ?? `more than ${amountOf(limit)}, the limit for ${limit.of}.`);
      expect([1, 2]).toContain(status);
    });

    for (const name of isThorough ? chosen.filter((it) => !TRIALS[it].triedWith) : []) {
      test(`input within the limit ${name} works`, async () => {
        const { input, within = input, under = LIMITS[name].most, caps } = TRIALS[name];
        const { status, output } = await runCapped(await within(under), { ...TO_WORK, ...caps });
        expect(status, output.slice(0, 1000)).toBe(0);
      });
    }
  },
);
