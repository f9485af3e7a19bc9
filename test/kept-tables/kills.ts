import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, vi } from 'vitest';
import { readRuns } from '../../host/run/read-runs.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { starSpec } from '../star-loads/star.ts';
import { WARREN } from '../warren.ts';
import { contentOf, SECOND, ward } from './ward.ts';

const HALT = fileURLToPath(new URL('./halt.cjs', import.meta.url));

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
  const child = spawn(process.execPath, ['-r', HALT, WARREN, ...wardCommand(out, SECOND)], {
    env: { ...process.env, HALT_AT: point },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const statuses = async () => (await readRuns({ out })).map(({ status }) => status).reverse();
  const closed = once(child, 'close');
  try {
    expect(String(await Promise.race([once(child.stdout, 'data'), closed]))).toBe('halted');
    await expect(load(ward(), SECOND)).rejects.toThrow(/in use by another run/);
    if (!isCommitted && !out.endsWith('.duckdb'))
      expect(await statuses()).toEqual(['done', 'running']);
  } finally {
    child.kill('SIGKILL');
    await closed;
  }

  const fate = isCommitted ? 'done' : 'killed';
  await vi.waitFor(async () => expect(await statuses()).toEqual(['done', fate]), 20_000);
  if (!isCommitted) expect(await contentOf(rows)).toEqual(before);
}
