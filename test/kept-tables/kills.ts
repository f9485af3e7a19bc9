import { join } from 'node:path';
import { expect } from 'vitest';
import { readRuns } from '../../host/run/read-runs.ts';
import { haltedAt } from '../halted.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { starSpec } from '../star-loads/star.ts';
import { until } from '../until.ts';
import { contentOf, SECOND, ward } from './ward.ts';

/** The kept tables have changed by then, and nothing is committed. */
export const BEFORE_COMMIT = 'delete from \\S*_warren\\W*_?ledger';

export function wardCommand(out, files) {
  const spec = join(scratchFolder({ 'spec.yaml': starSpec(ward()) }), 'spec.yaml');
  return ['run', spec, '--source', scratchFolder(files), '--out', out];
}

/** Halts the second load at a point, where it keeps another run out, and kills it there. */
export async function killSecondLoad(target, point, { isCommitted = false } = {}) {
  const { load, rows, out } = target;
  const before = await contentOf(rows);
  const statuses = async () => (await readRuns({ out })).map(({ status }) => status).reverse();

  const { kill } = await haltedAt(point, wardCommand(out, SECOND));
  await expect(load(ward(), SECOND)).rejects.toThrow(/in use by another run/);
  if (!isCommitted && !out.endsWith('.duckdb')) {
    expect(await statuses()).toEqual(['done', 'running']);
  }
  await kill();

  const fate = isCommitted ? 'done' : 'killed';
  await until(async () => expect(await statuses()).toEqual(['done', fate]));
  if (!isCommitted) expect(await contentOf(rows)).toEqual(before);
}
