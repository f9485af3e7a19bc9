import { chooseFiles } from '../../scanner/files/source-files.ts';
import type { ScanValues } from '../../spec/scan/catalogue.ts';
import { parseScanSettings } from '../../spec/scan/scan-settings.ts';

/** Every table of the source. It fails, with the cause, if the source cannot be reached. */
export function listSourceTables(values: ScanValues): { name: string; bytes: number }[] {
  const { chosen } = chooseFiles(parseScanSettings(values).source.path, ['*']);
  return chosen.map(({ name, bytes }) => ({ name, bytes }));
}
