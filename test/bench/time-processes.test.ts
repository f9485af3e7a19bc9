import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { median, timeProcesses } from '../../bench/time-processes.ts';
import { timingTable } from '../../bench/timing-table.ts';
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

test('the median is the middle number, or the mean of the middle two', () => {
  expect(median([10, 2, 9])).toBe(9);
  expect(median([10, 1, 2, 4])).toBe(3);
});

test('time and memory are each judged against their target', () => {
  const [floor, warren] = [{ name: 'Floor' }, { name: 'Warren' }];
  const timings = new Map([
    [floor, { seconds: 2, fastest: 2, slowest: 2, peakBytes: 1e8 }],
    [warren, { seconds: 5, fastest: 4, slowest: 6, peakBytes: 1.2e9 }],
  ]);
  const table = timingTable(timings, floor, new Map([[warren, { floors: 3, peakBytes: 1e9 }]]));
  expect(table).toMatch(/Warren .* 2\.50 .* 1,200 MB .* 3 × floor: met; 1,000 MB: missed/);
});
