import { decodeText } from '../../engines/delimited/encoding.ts';
import { LIMITS } from '../../spec/limits/limits.ts';
import { SCAN_KEYS, type ScanValues } from '../../spec/scan/catalogue.ts';
import { type Ini, parseIni, printIni } from '../../spec/scan/ini.ts';
import { settingOf, sourceTypeOf } from '../../spec/scan/source-types.ts';
import { nativePath } from '../files/native-path.ts';
import { readInputFile } from '../read-input-file.ts';
import { writeOutputFile } from '../write-output-file.ts';

export async function readIniFile(path: string): Promise<Ini> {
  const text = await decodeText(await readInputFile(path, LIMITS.ini));
  const ini = parseIni(text, process.env);
  return { ...ini, values: withNativePaths(ini.values) };
}

/** The file may have been written on Windows. */
function withNativePaths(values: ScanValues): ScanValues {
  const type = sourceTypeOf(values);
  const paths = SCAN_KEYS.flatMap((key) => {
    const isPath = type && ['path', 'file'].includes(settingOf(type, key).kind);
    return isPath && values[key] ? [[key, nativePath(values[key])]] : [];
  });
  return { ...values, ...Object.fromEntries(paths) };
}

export function writeIniFile(path: string, values: ScanValues): Promise<void> {
  return writeOutputFile(path, printIni(values), { followsLinks: true });
}
