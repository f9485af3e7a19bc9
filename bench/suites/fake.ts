import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { WARREN } from '../../test/warren.ts';
import { writeClaims } from '../inputs/claims.ts';
import { prepareInput } from '../prepare-input.ts';
import type { Row } from '../row.ts';
import type { Suite } from '../suite.ts';
import { warrenCommand } from '../time-processes.ts';
import { timeTrials } from '../time-trials.ts';

export const fakeSuite: Suite = {
  name: 'fake',
  async run({ folder, runs }): Promise<Row[]> {
    const [claims, scanned] = [join(folder, 'claims'), join(folder, 'claims-report')];
    await prepareInput(claims, writeClaims);
    await prepareInput(scanned, (into) =>
      execFileSync(process.execPath, [WARREN, 'scan', claims, '--out', join(into, 'report.xlsx')]),
    );
    const args = ['fake', join(scanned, 'report.xlsx'), '--rows', '2000000'];
    const warren = warrenCommand(args, join(folder, 'fake'));
    return timeTrials([{ feature: 'Fake data', input: '2 million claims', warren }], runs);
  },
};
