import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { Failure } from '../../spec/failure.ts';
import { requireFewMarks } from '../../spec/limits/few-marks.ts';
import { LimitFailure } from '../../spec/limits/limit-failure.ts';
import { LIMITS } from '../../spec/limits/limits.ts';
import { type ImportedSpec, importSpec } from '../../spec/riah/import-spec.ts';
import { readInputFile } from '../read-input-file.ts';

const GZIP = Buffer.from([0x1f, 0x8b]);
const JAVA_SERIALIZATION = Buffer.from([0xac, 0xed]);

const SAVE_AGAIN = 'Open it in Rabbit-in-a-Hat and save it again as .json.gz';

export async function readRiahFile(path: string): Promise<ImportedSpec> {
  return parseRiahFile(await readInputFile(path, LIMITS.riahFile), path);
}

/** Goes by the content: the file may be packed or not, whatever its name. */
export async function parseRiahFile(bytes: Buffer, path: string): Promise<ImportedSpec> {
  try {
    return importSpec(parse(startsWith(bytes, GZIP) ? await unpack(bytes) : bytes));
  } catch (error) {
    if (error instanceof LimitFailure) throw error.in(path);
    if (!(error instanceof Failure)) throw error;
    throw new Failure(`Cannot read the Rabbit-in-a-Hat spec ${path}: ${error.message}.`);
  }
}

async function unpack(bytes: Buffer): Promise<Buffer> {
  const options = { maxOutputLength: LIMITS.riahFile.most, chunkSize: 1 << 20 };
  return promisify(gunzip)(bytes, options).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ERR_BUFFER_TOO_LARGE') throw new LimitFailure(LIMITS.riahFile);
    throw new Failure('it is damaged or cut short. Ask for a new copy');
  });
}

function parse(bytes: Buffer): unknown {
  if (startsWith(bytes, JAVA_SERIALIZATION)) {
    throw new Failure(`it is in the binary format of versions before 0.5. ${SAVE_AGAIN}`);
  }
  const text = bytes.toString().replace(/^\uFEFF/, '');
  // Parsing takes memory by the value. Each follows a comma or an opening bracket.
  requireFewMarks(LIMITS.riahValues, text, ',[{');
  try {
    return JSON.parse(text);
  } catch {
    // The parser's own message quotes the text, which may be a patient's value.
    throw new Failure(
      'it is not JSON, or is cut short. Give the .json.gz that Rabbit-in-a-Hat saved',
    );
  }
}

function startsWith(bytes: Buffer, signature: Buffer): boolean {
  return bytes.subarray(0, signature.length).equals(signature);
}
