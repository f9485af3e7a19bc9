import { firstAndMore } from '../../spec/names/first-and-more.ts';
import type { ScanReport } from '../../spec/profile/scan-report.ts';
import { printable } from '../terminal-text.ts';

const MOST_NAMED = 3;

/** Only the custodian knows whether a table without a key has several rows for a person. */
export function rowCountNote({ tables }: ScanReport): string | undefined {
  const names = tables
    .filter(({ fields }) =>
      fields.some(({ disclosure, values }) => disclosure?.counted === 'rows' && values.length > 0),
    )
    .map(({ name }) => printable(name));
  if (names.length === 0) return undefined;
  return (
    `Counted rows, not people, in ${firstAndMore(names, MOST_NAMED)}. ` +
    'If a person can have several rows there, give the field that tells people apart as PERSON_KEY.'
  );
}
