/**
 * A failure that the user can act on. Its message gives the cause and the remedy, and never the
 * content of a patient's row: it is printed as it is, with no stack trace.
 */
export class Failure extends Error {
  override readonly name: string = 'Failure';
}

/** A failure caused by wrong arguments or settings. The command line exits with 2. */
export class UsageFailure extends Failure {
  override readonly name: string = 'UsageFailure';
}

/** A server was lost or could not be reached, which says nothing about the table being read. */
export class ConnectionFailure extends Failure {
  override readonly name: string = 'ConnectionFailure';
}

/** Whether trying again would fail too, so that it is right to go on without what was asked for. */
export function isLastingFailure(error: unknown): boolean {
  return error instanceof Failure && !(error instanceof ConnectionFailure);
}
