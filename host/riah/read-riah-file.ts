import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { Failure } from '../../spec/failure.ts';
import { type ImportedSpec, importSpec } from '../../spec/riah/import-spec.ts';
import { readInputFile } from '../read-input-file.ts';

const KIND = 'Rabbit-in-a-Hat spec';
const MAX_MB = 400;
/** Parsing takes memory by the value, not by the byte. A real file of 14 MB holds under a million. */
const MAX_VALUES = 20_000_000;

const GZIP = Buffer.from([0x1f, 0x8b]);
const JAVA_SERIALIZATION = Buffer.from([0xac, 0xed]);

const SAVE_AGAIN = 'Open it in Rabbit-in-a-Hat and save it again as .json.gz';
const DISCARD_COUNTS = 'In Rabbit-in-a-Hat, choose Edit > Discard Value Counts and save it again';

export async function readRiahFile(path: string): Promise<ImportedSpec> {
  return parseRiahFile(await readInputFile(path, KIND, MAX_MB), path);
}

/** Goes by the content: the file may be packed or not, whatever its name. */
export async function parseRiahFile(bytes: Buffer, path: string): Promise<ImportedSpec> {
  try {
    return importSpec(parse(startsWith(bytes, GZIP) ? await unpack(bytes) : bytes));
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    throw new Failure(`Cannot read the ${KIND} ${path}: ${error.message}.`);
  }
}

async function unpack(bytes: Buffer): Promise<Buffer> {
  const options = { maxOutputLength: MAX_MB * 1e6, chunkSize: 1 << 20 };
  return promisify(gunzip)(bytes, options).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ERR_BUFFER_TOO_LARGE') {
      throw new Failure(`it unpacks to more than ${MAX_MB} MB, the limit. ${DISCARD_COUNTS}`);
    }
    throw new Failure('it is damaged or cut short. Ask for a new copy');
  });
}

function parse(bytes: Buffer): unknown {
  if (startsWith(bytes, JAVA_SERIALIZATION)) {
    throw new Failure(`it is in the binary format of versions before 0.5. ${SAVE_AGAIN}`);
  }
  if (bytes.length > MAX_VALUES && holdsTooManyValues(bytes)) {
    throw new Failure(`it holds more than 20 million values, the limit. ${DISCARD_COUNTS}`);
  }
  try {
    return JSON.parse(bytes.toString().replace(/^\uFEFF/, ''));
  } catch {
    // The parser's own message quotes the text, which may be a patient's value.
    throw new Failure(
      'it is not JSON, or is cut short. Give the .json.gz that Rabbit-in-a-Hat saved',
    );
  }
}

/** Each value follows a comma or an opening bracket. */
function holdsTooManyValues(bytes: Buffer): boolean {
  let count = 0;
  for (const mark of Buffer.from(',[{')) {
    for (let at = bytes.indexOf(mark); at >= 0; at = bytes.indexOf(mark, at + 1)) {
      if (++count > MAX_VALUES) return true;
    }
  }
  return false;
}

function startsWith(bytes: Buffer, signature: Buffer): boolean {
  return bytes.subarray(0, signature.length).equals(signature);
}
