import { findByName } from '../names/find-by-name.ts';
import type { FieldProfile } from '../profile/scan-report.ts';
import type { DisclosedReport } from './disclosed-report.ts';

/** It is as the source spells it, and may be blank. The words of free text are not values. */
export function commonestValue(field: FieldProfile | undefined): string | undefined {
  return field?.listedAs === 'values' ? field.values[0]?.value : undefined;
}

/**
 * What each field holds in a test row that does not give it: its most frequent disclosed value, or
 * null where that is blank or the report discloses none.
 */
export function testDefaults(
  table: { readonly name: string; readonly fields: readonly { readonly name: string }[] },
  report: DisclosedReport | undefined,
): Map<string, string | null> {
  const profiles = findByName(report?.tables ?? [], table.name)?.fields ?? [];
  return new Map(
    table.fields.map(({ name }) => {
      const value = commonestValue(findByName(profiles, name));
      return [name, value?.trim() ? value : null];
    }),
  );
}
