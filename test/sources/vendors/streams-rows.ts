import { expect, test } from 'vitest';
import { until } from '../../until.ts';
import { failureOf, readAll } from './engine-calls.ts';
import { numbered } from './mock-answers.ts';

/**
 * What every engine owes, at its driver's boundary. `withRows(answer)` gives an engine and a mock
 * that answers a read of `table` so, counts five billion rows, and counts its cancels.
 */
export function streamsRows(table, withRows, { denied, quoting, lost }) {
  test.each([0, 1, 12_001])('reads a table of %i rows', async (length) => {
    const { engine } = await withRows(numbered(length));
    expect(await readAll(engine, table)).toEqual(numbered(length));
  });

  test('tells null from empty text and from the word', async () => {
    const rows = [[null], [''], ['NULL'], ['Müller 😀 ']];
    expect(await readAll((await withRows(rows)).engine, table)).toEqual(rows);
  });

  test('cancels on the server when the reader leaves an endless result', async () => {
    const { engine, mock } = await withRows('endless');
    for await (const _ of engine.readRows(table, await engine.describe(table))) break;
    expect(mock.cancels).toBe(1);
    expect(await engine.countRows(table)).toBe(5e9);
  });

  test('cancels on the server when closed during a query', async () => {
    const { engine, mock } = await withRows('silence');
    const failure = failureOf(readAll(engine, table));
    await until(() => expect(mock.asked.at(-1)).toContain(' as c0'));
    await engine.close();
    expect(mock.cancels).toBe(1);
    expect(await failure).toContain('closed');
  });

  test.each([
    ['a missing right', denied, /may not read it/],
    ['an error that quotes a row', quoting[0], new RegExp(`^(?!.*Jansen).*error ${quoting[1]}`)],
    ['a lost connection', lost, /connection to the server was lost/],
  ])('fails one table and goes on after %s', async (_, answer, sentence) => {
    const { engine } = await withRows(answer);
    expect(await failureOf(readAll(engine, table))).toMatch(sentence);
    expect(await engine.countRows(table)).toBe(5e9);
  });
}
