import { decodeText } from '../../engines/delimited/encoding.ts';
import type { ScanValues } from '../../spec/scan/catalogue.ts';
import { type Ini, parseIni, printIni } from '../../spec/scan/ini.ts';
import { readInputFile } from '../read-input-file.ts';
import { writeOutputFile } from '../write-output-file.ts';

const MAX_INI_MB = 1;

export async function readIniFile(path: string): Promise<Ini> {
  const text = await decodeText(await readInputFile(path, 'ini file', MAX_INI_MB));
  return parseIni(text, process.env);
}

export function writeIniFile(path: string, values: ScanValues): Promise<void> {
  return writeOutputFile(path, printIni(values));
}
