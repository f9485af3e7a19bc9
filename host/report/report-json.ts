import { chunk } from 'es-toolkit/array';
import type { ScanReport, TableProfile } from '../../spec/profile/scan-report.ts';

const VALUES_IN_PIECE = 1000;
/** Stands for a long list. No text can look like it, since its quotes would be escaped. */
const LEFT_OUT = '"values":null';

/** In pieces, because a large report is longer than the longest string. */
export function* reportJson({ tables, settings }: ScanReport): Generator<string> {
  yield '{"tables":[';
  for (const [index, table] of tables.entries()) {
    yield index > 0 ? ',\n' : '\n';
    yield* tableJson(table);
  }
  yield `\n],"settings":${json(settings)}}\n`;
}

/** Long pieces would take as much memory again as the report. */
function* tableJson(table: TableProfile): Generator<string> {
  const long = table.fields.filter(({ values }) => values.length > VALUES_IN_PIECE);
  const fields = table.fields.map((it) => (long.includes(it) ? { ...it, values: null } : it));
  const [start = '', ...rests] = json({ ...withCounts(table), fields }).split(LEFT_OUT);
  yield start;
  for (const [at, { values }] of long.entries()) {
    for (const [index, some] of chunk(values, VALUES_IN_PIECE).entries()) {
      yield `${index > 0 ? ',' : '"values":['}${json(some).slice(1, -1)}`;
    }
    yield `]${rests[at]}`;
  }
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
