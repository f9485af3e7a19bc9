import { create } from 'zustand';
import { UsageFailure } from '../../spec/failure.ts';
import { SCAN_SETTINGS, type ScanKey, type ScanValues } from '../../spec/scan/catalogue.ts';
import { parseScanSettings } from '../../spec/scan/scan-settings.ts';
import { SOURCE_TYPES, sourceTypeOf } from '../../spec/scan/source-types.ts';
import { ALL_TABLES } from '../../spec/scan/table-choice.ts';
import { yesOrNo } from '../../spec/scan/yes-or-no.ts';

/** The form's settings, as an ini file has them. Statistics are on for the Profile step's charts. */
export const useScanValues = create<ScanValues>(() => ({
  DATA_TYPE: SOURCE_TYPES[0].name,
  CALCULATE_NUMERIC_STATS: 'yes',
}));

export function setScanValue(key: ScanKey, value: string): void {
  const type = sourceTypeOf(useScanValues.getState());
  const isLogin = key === 'USER_NAME' || SCAN_SETTINGS[key].kind === 'secret';
  const isOtherSource = key === 'DATA_TYPE' || (type?.connection.includes(key) && !isLogin);
  // Another type may show the same setting in the open, or send it to another server.
  if (key === 'DATA_TYPE') useScanValues.setState({ PASSWORD: '' });
  useScanValues.setState({ [key]: value, ...(isOtherSource && { TABLES_TO_SCAN: ALL_TABLES }) });
}

export function isInDatabase({ PROFILE_IN_DATABASE = '' }: ScanValues): boolean {
  return yesOrNo(PROFILE_IN_DATABASE.trim()) ?? false;
}

/** What the scan would say against this one setting, under the setting's label. */
export function mistakeIn(key: ScanKey, value: string | undefined): string | undefined {
  if (!value?.trim() || key === 'DATA_TYPE' || key === 'SERVER_LOCATION') return undefined;
  try {
    parseScanSettings({ WORKING_FOLDER: '.', [key]: value });
    return undefined;
  } catch (error) {
    if (!(error instanceof UsageFailure)) throw error;
    return error.message.replace(key, SCAN_SETTINGS[key].label);
  }
}
