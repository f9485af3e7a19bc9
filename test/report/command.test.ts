import { expect, test } from 'vitest';
import { startWarren } from '../start-warren.ts';
import { reportAsJson, warren } from '../warren.ts';
import { oneTable, reportFile, workbookFile } from './workbook-file.ts';

const withValues = (rows) => workbookFile(oneTable(['sex'], [['sex', 'Frequency'], ...rows]));

test('the summary gives a line to a field, and shows blanks and padding', () => {
  const path = withValues([['F', 1200], ['', 30], [' M', 25], ['List truncated...']]);
  expect(warren(['report', path]).stdout).toMatch(
    /^ {2}sex +F \(1,200\), "" \(30\), " M" \(25\), …$/m,
  );
});

test('the summary fills its line with the shortest values, though it reads only the first', () => {
  const path = withValues(Array.from({ length: 200 }, () => ['x', 5]));
  const line = warren(['report', path]).stdout.match(/^ {2}sex.*…$/m)?.[0];
  expect(line?.length).toBeGreaterThan(160 - 10);
});

test('--table lists every value, and names the tables when given a wrong one', () => {
  const path = withValues(Array.from({ length: 200 }, (_, index) => [`code${index}`, 5]));
  expect(warren(['report', path, '--table', 't']).stdout.match(/5 {2}code/g)).toHaveLength(200);
  expect(warren(['report', path, '--table', 'x'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('It has t.'),
  });
});

test('--json gives the promised keys, with null for a count that the report lacks', () => {
  const { stdout } = warren(['report', withValues([['F\u009b\n', 30]]), '--json']);
  const fields = [{ name: 'sex', type: '', values: [{ value: 'F\u009b\n', count: 30 }] }];
  expect(JSON.parse(stdout).tables).toMatchObject([
    { name: 't', rows: null, rowsChecked: null, fields },
  ]);
});

test('--json gives a long list whole, beside a short one that reads like JSON', () => {
  const values = Array.from({ length: 2500 }, (_, at) => ({ value: `code${at}`, count: 30 }));
  const rows = values.map(({ value }, at) => [value, 30, ...(at ? [] : ['"values":null', 40])]);
  const path = workbookFile(oneTable(['a', 'b'], [['a', 'Frequency', 'b', 'Frequency'], ...rows]));
  expect(reportAsJson(path).tables[0].fields).toMatchObject([
    { name: 'a', values },
    { name: 'b', values: [{ value: '"values":null', count: 40 }] },
  ]);
});

test.each([[[]], [['--json']], [['--table', 't']]])(
  'control characters do not reach the terminal with the options %j',
  (options) => {
    const { stdout } = warren(['report', withValues([['\x1b[2J\r\x9b\x7f', 5]]), ...options]);
    expect(stdout).toContain('\\u001b[2J\\r\\u009b\\u007f');
    expect(stdout).not.toMatch(/[^\P{Cc}\n]/u);
  },
);

test('a file that is no report gives one line and status 1', () => {
  expect(warren(['report', reportFile('hello')])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^.* is not an \.xlsx workbook.*\n$/),
  });
});

test('a reader that closes the pipe early causes no error', async () => {
  const path = withValues(Array.from({ length: 20_000 }, (_, index) => [`code${index}`, 5]));
  const { child, ended } = startWarren(['report', path, '--json']);
  child.stdout.once('data', () => child.stdout.destroy());
  expect(await ended).toEqual({ status: 0, stderr: '' });
});
