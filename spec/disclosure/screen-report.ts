import type { FieldProfile, ScanReport } from '../profile/scan-report.ts';
import { DEFAULT_MIN_CELL_COUNT, type DisclosedReport, markDisclosed } from './disclosed-report.ts';
import { identifierInValue } from './identifiers/by-value.ts';
import { findIdentifier } from './identifiers/find-identifier.ts';
import { listedDisclosure, withheldReason } from './reasons.ts';
import { rowsOfFew } from './rows-of-few.ts';

const EXAMPLES = 60;

/**
 * Applies the disclosure rules to a report that someone else wrote. It has only row counts to go
 * by. Counting `people`, a value stays only if it has more rows than too few people could have.
 * A field that Warren's scan has judged stays as its custodian signed it off.
 */
export function screenReport(
  report: ScanReport,
  counting: 'rows' | 'people' = 'rows',
): DisclosedReport {
  const listedFrom = Number(report.settings.minCellCount) || 0;
  const k = Math.max(DEFAULT_MIN_CELL_COUNT, listedFrom);
  return markDisclosed({
    ...report,
    tables: report.tables.map((table) => {
      const isJudged = table.fields.every(({ disclosure }) => disclosure);
      const least = isJudged || counting === 'rows' ? k : rowsOfFew(table, k, listedFrom) + 1;
      const fields = table.fields
        .map(withoutMasked)
        .map((field) => (field.disclosure ? field : screenField(table.name, field, least)));
      return { ...table, fields };
    }),
  });
}

/** A count that the data holder hid says that the value is rare. */
function withoutMasked(field: FieldProfile): FieldProfile {
  const values = field.values.filter(({ countAsWritten }) => countAsWritten === undefined);
  return values.length === field.values.length ? field : { ...field, values, truncated: true };
}

function screenField(table: string, field: FieldProfile, leastRows: number): FieldProfile {
  const identifier = findIdentifier({
    table,
    name: field.name,
    // A database's TEXT is any string, so only a list of words shows free text.
    type: field.listedAs === 'words' ? 'TEXT' : field.type.replace(/^text$/i, 'VARCHAR'),
    examples: field.values
      .slice(0, EXAMPLES)
      .map(({ value }) => value.trim())
      .filter(Boolean),
    uniqueness: field.listedAs === 'words' ? 1 : field.fractionUnique,
    countsPeople: false,
  });
  // Nothing says how many people are behind another tool's extremes and quartiles.
  const bare = { ...field, statistics: undefined, histogram: undefined };
  const counted = 'rows';
  if (identifier) {
    const reason = withheldReason(identifier);
    const disclosure = { decision: 'withheld', reason, counted, shapes: [] } as const;
    return { ...bare, values: [], truncated: true, disclosure };
  }

  const common = field.values.filter(({ count }) => count >= leastRows);
  const values = common.filter(({ value }) => !identifierInValue(value));
  const leftOut = {
    rare: field.truncated || common.length < field.values.length,
    identifying: values.length < common.length,
    beyondLimit: false,
  };
  const { decision, reason } = listedDisclosure(values.length, leftOut, `${leastRows} rows`);
  return {
    ...bare,
    values,
    truncated: leftOut.rare || leftOut.identifying,
    disclosure: { decision, reason, counted, shapes: [] },
  };
}
