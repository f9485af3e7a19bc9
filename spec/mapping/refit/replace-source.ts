import { findByName } from '../../names/find-by-name.ts';
import type { ScanReport } from '../../profile/scan-report.ts';
import { newSpec } from '../new-spec.ts';
import type { SourceField, SourceTable, Spec } from '../spec.ts';
import { carrySourceNotes, formatAfter, isSameType } from './carry-source-notes.ts';
import type { Change, Refit } from './change.ts';
import { compareTables, type FormerName } from './compare-tables.ts';
import { renameInSource } from './renames.ts';

/** The spec on a newer scan's structure. The caller points `report` at the new file. */
export function replaceScan(spec: Spec, report: Pick<ScanReport, 'tables'>): Refit {
  // A scan flattens JSON, so it says nothing of a table that is read raw.
  const own = spec.source.filter((table) => table.stem || table.json);
  const scanned = newSpec(report, spec.target).source.filter(
    ({ name }) => !findByName(own, name)?.json,
  );
  return replaceSource(spec, [...scanned, ...own]);
}

export function replaceSource(
  spec: Spec,
  fresh: readonly SourceTable[],
  formerName?: FormerName,
): Refit {
  const { changes, renames } = compareTables(spec.source, fresh, { formerName, retyped });
  const earlier = [...spec.source, ...(spec.formerSource ?? [])];
  const source = carrySourceNotes(earlier, fresh, renames);
  return { spec: { ...renameInSource(spec, renames), ...source }, changes };
}

/** The differences alone. */
export function compareSources(
  before: readonly SourceTable[],
  after: readonly SourceTable[],
): Change[] {
  return compareTables(before, after, { retyped }).changes;
}

function retyped(before: SourceField, after: SourceField): string | undefined {
  const format = formatAfter(after, before);
  // A first format is news only about the scanner: WhiteRabbit gives none.
  const isSameFormat = before.format === undefined || format === before.format;
  if (before.type === '' || (isSameType(after, before) && isSameFormat)) return undefined;
  return `${spell(before.type, before.format)} to ${spell(after.type, format)}`;
}

function spell(type: string, format: string | undefined): string {
  return format ? `${type} (${format})` : type;
}
