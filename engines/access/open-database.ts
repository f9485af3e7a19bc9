import MDBReader from 'mdb-reader';

/** A page of long values is read once for each of them, and holds at most 256. */
const MOST_READS_OF_A_PAGE = 2000;

/**
 * Gives the database for one step of reading. In a damaged file, the pages of a table's definition
 * or of a long value can form a circle, which the library would follow for ever. It takes each page
 * with `slice`, so that is where they are counted.
 */
export function openDatabase(bytes: Buffer): () => MDBReader {
  const reads = new Map<number, number>();
  function slice(start = 0, end?: number): Buffer {
    const count = (reads.get(start) ?? 0) + 1;
    if (count > MOST_READS_OF_A_PAGE) throw new Error('The pages go in a circle.');
    reads.set(start, count);
    return bytes.subarray(start, end);
  }
  const database = new MDBReader(Object.assign(bytes, { slice }));
  return () => {
    reads.clear();
    return database;
  };
}
