import type { ScanReport, TableProfile } from '../../spec/profile/scan-report.ts';

/** In pieces, because a large report is longer than the longest string. */
export function* reportJson({ tables, settings }: ScanReport): Generator<string> {
  yield '{"tables":[';
  for (const [index, table] of tables.entries()) {
    yield `${index > 0 ? ',' : ''}\n${json(withCounts(table))}`;
  }
  yield `\n],"settings":${json(settings)}}\n`;
}

function withCounts({ name, rows, rowsChecked, ...rest }: TableProfile): object {
  return { name, rows: rows ?? null, rowsChecked: rowsChecked ?? null, ...rest };
}

/** JSON allows the control characters from U+007F on as they are, but terminals obey them. */
function json(value: object): string {
  return JSON.stringify(value).replace(
    /\p{Cc}/gu,
    (control) => `\\u00${control.charCodeAt(0).toString(16)}`,
  );
}
