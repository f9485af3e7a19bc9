import { UsageFailure } from '../../spec/failure.ts';
import { didYouMean } from '../../spec/names/did-you-mean.ts';
import { isScanKey, SCAN_KEYS, type ScanValues } from '../../spec/scan/catalogue.ts';
import { withSourceNamed } from './source-values.ts';

interface Given {
  readonly source?: string;
  readonly ini?: string;
  readonly settings?: ScanValues;
  readonly out?: string;
}

/**
 * A scan's settings from all the ways to give them. The ini file yields to the rest, but what it
 * withholds stays withheld.
 */
export async function gatherSettings(
  given: Given,
): Promise<{ readonly values: ScanValues; readonly warnings: readonly string[] }> {
  const { source, ini } = given;
  const file =
    ini === undefined ? undefined : await (await import('./ini-file.ts')).readIniFile(ini);
  const values = { ...file?.values, ...checkedSettings(given.settings) };
  const places = [source, ini, values.WORKING_FOLDER, values.DATA_TYPE, values.SERVER_LOCATION];
  if (!places.some(Boolean)) {
    throw new UsageFailure('Name the folder, file or database URL to scan: warren scan SOURCE');
  }
  const withheld = [file?.values.WITHHOLD_FIELDS, given.settings?.WITHHOLD_FIELDS];
  if (withheld.every(Boolean)) values.WITHHOLD_FIELDS = withheld.join(',');
  const out = given.out ?? values.OUTPUT_FILE;
  return {
    values: {
      ...(source ? withSourceNamed(values, source) : values),
      OUTPUT_FILE: out || (source && `${values.WORKING_FOLDER ?? '.'}/`),
    },
    warnings: (file?.warnings ?? []).map((warning) => `${ini}: ${warning}`),
  };
}

/** Plain JavaScript can pass any key, and to ignore a slip could disclose more than was meant. */
export function checkedSettings(settings: ScanValues = {}): ScanValues {
  const entries = Object.entries(settings).filter(([, value]) => value !== undefined);
  for (const [key] of entries) {
    if (isScanKey(key)) continue;
    throw new UsageFailure(`There is no setting ${key}.${didYouMean(key, SCAN_KEYS)}`);
  }
  return Object.fromEntries(entries.map(([key, value]) => [key, String(value)]));
}
