import iconv from 'iconv-lite';
import { Failure } from '../../spec/failure.ts';

/** A decoder that drops a byte order mark. */
export function createDecoder(encoding: string): ReturnType<typeof iconv.getDecoder> {
  if (iconv.encodingExists(encoding)) return iconv.getDecoder(encoding);
  throw new Failure(`The encoding ${encoding} is not known. Give a name such as windows-1250.`);
}
