import { decodeText } from '../../engines/delimited/encoding.ts';
import { LIMITS } from '../../spec/limits/limits.ts';
import type { ScanValues } from '../../spec/scan/catalogue.ts';
import { type Ini, parseIni, printIni } from '../../spec/scan/ini.ts';
import { readInputFile } from '../read-input-file.ts';
import { writeOutputFile } from '../write-output-file.ts';

export async function readIniFile(path: string): Promise<Ini> {
  const text = await decodeText(await readInputFile(path, LIMITS.ini));
  return parseIni(text, process.env);
}

export function writeIniFile(path: string, values: ScanValues): Promise<void> {
  return writeOutputFile(path, printIni(values));
}
