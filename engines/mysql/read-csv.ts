import { Failure } from '../../spec/failure.ts';
import type { DriverRow, Session } from '../sql/session.ts';
import type { ColumnText } from '../sql/sql-engine.ts';
import { ROW_TOO_LONG } from './errors.ts';

/** The server joins each row into a line, since mysql2 takes far longer over many fields than one. */
export async function* readCsv(
  session: Session,
  texts: readonly ColumnText[],
  select: (list: string) => string,
): AsyncIterable<Uint8Array> {
  const pieces = piecesOf(texts);
  const list = pieces.map(({ sql }) => `cast(${sql} as binary)`).join(', ');
  const tidied = (row: DriverRow): Uint8Array[] =>
    pieces.map(({ tidy }, at) => {
      const bytes = bytesAt(row, at);
      return tidy && bytes.length > 0 ? Buffer.from(tidy(bytes.toString())) : bytes;
    });
  for await (const rows of session.read(select(list))) {
    yield Buffer.concat(
      pieces.length > 1 ? rows.flatMap(tidied) : rows.map((it) => bytesAt(it, 0)),
    );
  }
}

/** The line is cut around each field that has to be tidied. */
function piecesOf(texts: readonly ColumnText[]): ColumnText[] {
  const pieces: ColumnText[] = [];
  let start = `'"'`;
  let fields: string[] = [];
  const endPiece = (end: string): void => {
    // `concat_ws` leaves out a field that is too long. Among others that fails; alone it would not.
    const joined = fields.length > 1 ? `concat_ws('","', ${fields.join(', ')})` : fields.join();
    pieces.push({ sql: `concat(${start}, ${joined}, ${end})` });
  };
  for (const text of texts) {
    fields.push(text.tidy ? "''" : text.sql);
    if (!text.tidy) continue;
    endPiece("''");
    pieces.push(text);
    [start, fields] = ["''", ["''"]];
  }
  endPiece(`'"\\n'`);
  return pieces;
}

/** The server gives null in place of text that is too long for it. */
function bytesAt(row: DriverRow, at: number): Buffer {
  const bytes = Array.isArray(row) && row[at];
  if (bytes instanceof Buffer) return bytes;
  throw new Failure(ROW_TOO_LONG);
}
