import { readFileSync, watch } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { parseSpec } from '../../spec/mapping/parse-spec.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { startWorkbench } from '../start-workbench.ts';

// Long enough to be written in several pieces.
const PADDING = `# ${'x'.repeat(4_000_000)}\n`;
const OLD = `version: 1\ntitle: Old\ntarget: cdm-5.4\nmappings: []\n\n${PADDING}`;
const NEW = OLD.replace('Old', 'New');

// A save shows in its folder as a file made, written and moved. The host dies at each in turn.
test.each([1, 2, 3])(
  'killing the host at change %i of a save leaves the old spec or the new',
  async (last) => {
    const folder = scratchFolder({ 'project/spec.yaml': OLD });
    const path = join(folder, 'project/spec.yaml');
    const host = await startWorkbench(folder);
    onTestFinished(() => host.stop());

    let changes = 0;
    const watcher = watch(join(folder, 'project'), () => {
      if (++changes === last) void host.stop('SIGKILL');
    });
    onTestFinished(() => watcher.close());
    const spec = { ...parseSpec(OLD), title: 'New' };
    const saving = fetch(`${host.url}api/project.save`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ path, spec, overwrite: true }),
    });
    const answer = await saving.catch(() => undefined);
    await host.stop('SIGKILL');
    expect(answer?.status ?? 200).toBe(200);

    const left = readFileSync(path, 'utf8');
    expect(left === OLD || left === NEW, left.slice(0, 80)).toBe(true);
  },
);
