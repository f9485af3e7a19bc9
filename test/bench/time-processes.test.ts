import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { rowTable } from '../../bench/table/row-table.ts';
import { timeProcesses } from '../../bench/time-processes.ts';
import { timeTrials } from '../../bench/time-trials.ts';
import { timingOfMilliseconds } from '../../bench/timing.ts';
import { scratchFolder } from '../scratch-folder.ts';

function script(code, ...args) {
  return { name: code, command: [process.execPath, '-e', code, ...args] };
}

test('contenders take turns, and one that fails drops out with its message', () => {
  const log = join(scratchFolder(), 'turns');
  const append = 'fs.appendFileSync(process.argv[1], process.argv[2])';
  const failing = script(`${append}; throw 'out of luck'`, log, 'x');
  const results = timeProcesses([script(append, log, 'a'), failing, script(append, log, 'b')], 3);
  expect(readFileSync(log, 'utf8')).toBe('axbabab');
  expect(results.get(failing).message).toContain('out of luck');
});

test('a process that writes no output has failed, even if an earlier output was there', () => {
  const output = join(scratchFolder({ 'report.xlsx': 'earlier' }), 'report.xlsx');
  const idle = { ...script('0'), output };
  expect(timeProcesses([idle], 1).get(idle).message).toContain('wrote no');
});

test('a time is the middle run, or the mean of the middle two', () => {
  expect(timingOfMilliseconds([10_000, 2000, 9000])).toEqual({ seconds: 9, runs: 3, slowest: 10 });
  expect(timingOfMilliseconds([10_000, 1000, 2000, 4000]).seconds).toBe(3);
});

test("a peer's failure is a result, and Warren's is an error", () => {
  const [works, fails] = [script('0'), script('throw 1')];
  const trial = { feature: 'Scan', input: 'Claims' };
  const rows = timeTrials([{ ...trial, warren: works, against: [[fails]] }], 1);
  expect(rowTable(rows)).toMatch(/throw 1 +\| failed/);
  expect(() => timeTrials([{ ...trial, warren: fails }], 1)).toThrow('failed');
});

test('each ratio, the time and the memory are judged against their own target', () => {
  const row = {
    feature: 'Scan',
    input: 'Claims',
    via: 'command line',
    timing: { seconds: 5, runs: 3, slowest: 6, peakBytes: 1.2e9 },
    against: [
      { name: 'floor', timing: { seconds: 2 }, atMost: 3 },
      { name: 'peer', timing: { seconds: 8 }, atMost: 0.5 },
    ],
    target: { slowest: 5.5, peakBytes: 1e9 },
  };
  const [, , first, second] = rowTable([row]).split('\n');
  expect(first).toMatch(/1,200 MB .* 2\.50 .* 3 ×: met; each 5\.50 s: missed; 1,000 MB: missed/);
  expect(second).toMatch(/peer .* 8\.00 s .* 0\.63 .* 0\.5 ×: missed/);
});
