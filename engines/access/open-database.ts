import MDBReader from 'mdb-reader';
import type { DiskFile } from '../files/disk-files.ts';

/** A page of long values is read once for each of them, and holds at most 256. */
const MOST_READS_OF_A_PAGE = 2000;
const LARGEST_PAGE = 4096;

/**
 * Gives the database for one step of reading. The library wants the file as one buffer, but takes
 * each page after the first with `slice`, which here reads it from the disk. Each read is a fresh
 * copy, as the library decodes money and GUIDs in place.
 *
 * In a damaged file, the pages of a table's definition or of a long value can form a circle, which
 * the library would follow for ever. So the reads are counted.
 */
export function openDatabase(file: DiskFile): () => MDBReader {
  const reads = new Map<number, number>();
  function slice(start: number, end: number): Buffer {
    const count = (reads.get(start) ?? 0) + 1;
    if (count > MOST_READS_OF_A_PAGE) throw new Error('The pages go in a circle.');
    if (start < 0) throw new Error('A page lies before the file.');
    reads.set(start, count);
    return file.subarray(start, end);
  }
  const database = new MDBReader(
    Object.defineProperties(file.subarray(0, LARGEST_PAGE), {
      length: { value: file.length },
      slice: { value: slice },
    }),
  );
  return () => {
    reads.clear();
    return database;
  };
}
