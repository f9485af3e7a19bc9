import { Failure } from '../../spec/failure.ts';

const REMEDIES: Readonly<Record<string, string>> = {
  'Out of Memory': 'Free some memory or space in the temporary folder, or read fewer rows.',
  IO: 'Check that the file can be read and that the temporary folder has space.',
};

/** DuckDB's messages quote rows, so only the kind of error is passed on. */
export function safeFailure(error: unknown, what: string): Failure {
  if (error instanceof Failure) return error;
  const message = error instanceof Error ? error.message : '';
  const kind = /^([A-Za-z ]{2,30}) Error:/.exec(message)?.[1] ?? 'unexpected';
  const remedy = REMEDIES[kind] ?? 'Its details are not shown, as they may quote a row.';
  return new Failure(`${what} (${kind} error). ${remedy}`, { cause: error });
}
