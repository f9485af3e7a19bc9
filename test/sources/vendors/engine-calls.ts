import { expect, onTestFinished } from 'vitest';
import { openEngine } from '../../../engines/open-engine.ts';
import { parseSource } from '../../../spec/scan/source-types.ts';

export const PASSWORD = 'correct-horse-7';

export async function open(values) {
  const engine = await openEngine(parseSource(values));
  onTestFinished(() => engine.close());
  return engine;
}

export async function readAll(engine, table, request = {}) {
  const { columns } = await engine.describe(table);
  const rows = [];
  for await (const batch of engine.readRows(table, { columns, ...request })) rows.push(...batch);
  return rows;
}

/** The message of a `Failure`, which never holds the password. */
export async function failureOf(work) {
  const error = await work.then(
    () => expect.unreachable('It did not fail.'),
    (thrown) => thrown,
  );
  expect(error.name, error.stack).toMatch(/Failure$/);
  expect(error.message).not.toContain(PASSWORD);
  return error.message;
}
