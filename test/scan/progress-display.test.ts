import { expect, test } from 'vitest';
import { progressDisplay } from '../../cli/scan-progress.ts';

test('a terminal gets one line with rows and time left, which is cleared', () => {
  const written = [];
  const display = progressDisplay({
    isTTY: true,
    columns: 80,
    write: (text) => written.push(text),
  });
  display.show({ fraction: 0.5, rows: 1234, tablesDone: 1, tableCount: 3, table: 'a.csv' });
  display.clear();
  expect(written[0].slice(4)).toMatch(/^ 50% {2}1,234 rows {2}\d+ s left {2}table 2 of 3: a\.csv$/);
  expect(written.map((text) => text.slice(0, 4))).toEqual(['\r\x1b[K', '\r\x1b[K']);
});
