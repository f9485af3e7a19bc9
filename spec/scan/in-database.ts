import { UsageFailure } from '../failure.ts';
import type { ScanSettings } from './scan-settings.ts';
import { SOURCE_TYPES } from './source-types.ts';

/** Reading the rows instead would do the very thing that the setting is there to prevent. */
export function checkInDatabase({ isInDatabase, source }: ScanSettings): void {
  if (!isInDatabase || source.type.profilesItself) return;
  const able = SOURCE_TYPES.filter(({ profilesItself }) => profilesItself).map(({ name }) => name);
  throw new UsageFailure(
    `PROFILE_IN_DATABASE is for ${able.join(' and ')}, not for ${source.type.name}. ` +
      'Set it to no, and Warren reads the rows and profiles them on this computer.',
  );
}

export function inDatabaseWarnings({ isInDatabase, source }: ScanSettings): string[] {
  const asksForSample = /^\s*\d/.test(source.values.ROWS_PER_TABLE ?? '');
  return isInDatabase && asksForSample
    ? ['ROWS_PER_TABLE has no effect with PROFILE_IN_DATABASE: all rows were profiled.']
    : [];
}
