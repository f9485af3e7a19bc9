import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { parseSpec } from '../../spec/mapping/parse-spec.ts';
import { HALT } from '../halted.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { startWorkbench } from '../start-workbench.ts';
import { WARREN } from '../warren.ts';

const OLD = 'version: 1\ntitle: Old\ntarget: cdm-5.4\nmappings: []\n';
const NEW = OLD.replace('Old', 'New');

test('a host that is killed just before a save takes effect leaves the old spec', async () => {
  const folder = scratchFolder({ 'project/spec.yaml': OLD });
  const path = join(folder, 'project/spec.yaml');
  onTestFinished(() => vi.unstubAllEnvs());
  vi.stubEnv('HALT_AT', 'spec\\.yaml$');
  vi.stubEnv('HALT_WITH', 'SIGKILL');
  const host = await startWorkbench(folder, [], ['-r', HALT, WARREN, 'open']);
  onTestFinished(() => host.stop());

  const saving = fetch(`${host.url}api/project.save`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ path, spec: parseSpec(NEW), overwrite: true }),
  });
  await expect(saving).rejects.toThrow('fetch failed');
  expect(readFileSync(path, 'utf8')).toBe(OLD);

  // The draft is whole, so the move is all that was left to do.
  const [staging] = readdirSync(dirname(path)).filter((name) => /^\.warren-(?!claim)/.test(name));
  expect(readFileSync(join(dirname(path), staging, 'spec.yaml'), 'utf8')).toBe(NEW);
});
