import { ConnectionFailure, Failure } from '../../spec/failure.ts';
import { LimitFailure } from '../../spec/limits/limit-failure.ts';
import { LIMITS } from '../../spec/limits/limits.ts';
import { type Connection, hidePassword } from '../../spec/scan/connection.ts';
import { unreachable } from '../connecting.ts';
import { noRoomFailure } from '../disk/write-failure.ts';

/** The first pattern that an error's words match gives the sentence. */
export type Sentences = readonly (readonly [RegExp, string])[];

export const DENIED = 'The user may not read it. Ask for the right to select from it.';
export const GONE = 'It, or something that it reads, is not there or is hidden from the user.';
export const LOST =
  'The connection to the server was lost. Check the server and the network, and try again.';

const BROKEN = /ECONNRESET|ECONNREFUSED|EPIPE|ETIMEDOUT|socket hang up/;
/** As the system and the drivers of SQL Server, Oracle, MySQL and PostgreSQL say it. */
const HUNG_UP =
  /ECONNRESET|EPIPE|socket hang up|NJS-521|PROTOCOL_CONNECTION_LOST|terminated unexpectedly/;

export function wrongLogin({ address, user }: Pick<Connection, 'address' | 'user'>): string {
  return `The server at ${address} refused the login of ${user}. Check the user and the password.`;
}

/** No row has been read yet, so the driver's words may be shown where Warren has none. */
export function loginFailure(
  error: unknown,
  connection: Pick<Connection, 'address' | 'host' | 'password'>,
  sentences: Sentences,
): Failure {
  if (error instanceof Failure) return error;
  const words = wordsOf(error);
  const shown = HUNG_UP.test(words)
    ? "the other end hung up. Check that the port is this database's, and any firewall or tunnel."
    : hidePassword(words, connection).replace(/\s+/g, ' ').slice(0, 400);
  const known = sentenceFor(words, sentences) ?? unreachable(new Error(words), connection);
  return new ConnectionFailure(
    known?.message ?? `Warren could not connect to ${connection.address}: ${shown}`,
  );
}

/** Of the server's words, only what the first group of `code` finds is shown. */
export function queryFailure(error: unknown, sentences: Sentences, code: RegExp): Failure {
  const words = wordsOf(error);
  const found = code.exec(words)?.[1];
  return (
    noRoomFailure(error) ??
    sentenceFor(words, [...sentences, [BROKEN, LOST]]) ??
    new Failure(
      `The server refused the query${found ? ` with error ${found}` : ''}. ` +
        'Its words are not shown, as they may quote a row.',
    )
  );
}

/** Its codes, then its message, then the same of its causes. Not every driver throws an `Error`. */
function wordsOf(error: unknown, depth = 0): string {
  if (typeof error !== 'object' || error === null || depth > 3) return '';
  const part = (key: string): unknown => Reflect.get(error, key);
  const own = ['code', 'number', 'statusCode', 'reason', 'message'].map(part);
  const causes = ['cause', 'originalError', 'errors'].flatMap(part);
  const words = [...own, ...causes.map((cause) => wordsOf(cause, depth + 1))];
  return [...new Set(words.filter(Boolean))].join(' ');
}

function sentenceFor(words: string, sentences: Sentences): Failure | undefined {
  const [, sentence] = sentences.find(([pattern]) => pattern.test(words)) ?? [];
  if (sentence === LOST) return new ConnectionFailure(LOST);
  return sentence ? new Failure(sentence) : undefined;
}

/** For an error in reading a statement, whose words can quote only the SQL and never a row. */
export function refusedSql(words: string): Failure {
  const [firstLine = ''] = words.split('\n');
  if (firstLine.includes('Max expression depth'))
    return new LimitFailure(LIMITS.sqlDepth, 'A mapping');
  return new Failure(
    `The database cannot run the SQL: ${firstLine.slice(0, 300).replace(/[.!]$/, '')}. If the spec has raw SQL, check that.`,
  );
}
