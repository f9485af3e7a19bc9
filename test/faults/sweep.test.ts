import { mkdirSync, readdirSync, statSync, utimesSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createScratchFolder, sweepScratchFolders } from '../../engines/disk/scratch-folder.ts';
import { scratchFolder } from '../scratch-folder.ts';

const MINUTE = 60_000;
/** Above the highest that Linux gives. */
const UNUSED_PID = 2 ** 22 + 1;

/** Whether a sweep spares a folder that is named like this process's own, but for the changes. */
function isSpared(changes, minutesOld = 0) {
  const parent = scratchFolder();
  const own = createScratchFolder(parent, 'warren');
  own.remove();
  const [, host, namespace, pid, start] = basename(own.path).split('-');
  const parts = Object.values({ host, namespace, pid, start, ...changes });
  const path = join(parent, ['warren', ...parts, 'abcdef'].join('-'));
  mkdirSync(path);
  const touched = new Date(Date.now() - minutesOld * MINUTE);
  utimesSync(path, touched, touched);
  sweepScratchFolders(parent, 'warren');
  return readdirSync(parent).length === 1;
}

test("a live process's folder is spared however old it is, and a dead one's is not", () => {
  expect([isSpared({}, 10_000), isSpared({ pid: UNUSED_PID })]).toEqual([true, false]);
});

test.runIf(process.platform === 'linux')(
  'a later process with the same id is not the owner',
  () => {
    expect(isSpared({ start: 1 })).toBe(false);
  },
);

test.each([{ namespace: 'ns1' }, { host: 'another' }])(
  'a folder from elsewhere (%j) is spared until it has lain untouched for an hour',
  (place) => {
    const owner = { ...place, pid: UNUSED_PID };
    expect([isSpared(owner, 50), isSpared(owner, 70)]).toEqual([true, false]);
  },
);

test('a folder that Warren did not name is spared', () => {
  expect(isSpared({ host: 'backup', namespace: '2024', pid: 12, start: 31 }, 10_000)).toBe(true);
});

test('a folder in use is touched each minute', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const { path, remove } = createScratchFolder(scratchFolder(), 'warren');
  onTestFinished(remove);
  utimesSync(path, 0, 0);
  vi.advanceTimersByTime(MINUTE);
  await expect.poll(() => statSync(path).mtimeMs).toBeGreaterThan(0);
});
