import { pathLiteral } from '../../delimited/read-csv-sql.ts';
import type { Dialect, FileArea } from '../dialect.ts';
import { indent } from '../layout.ts';
import { quoteLiteral } from '../quote.ts';

// How an exported script reads its files, from the folders that two variables name.

const JSON_FILE = /\.json(\.gz)?$/i;
const JSON_LINES = /\.(ndjson|jsonl)(\.gz)?$/i;
const AS_LINES =
  "columns = {line: varchar}, delim = chr(1), quote = '', header = false, auto_detect = false";

export const SCRIPT_FILES: Pick<Dialect, 'beforeVocabularyFiles' | 'fileRows' | 'refuseLostRows'> =
  {
    beforeVocabularyFiles: `-- An Athena download has tabs, and its quotes are data. A subset with commas has true quotes.
set variable vocabulary_quote = (
  select case when contains(line, chr(9)) then '' else '"' end
  from read_csv(
    ${pathOf('CONCEPT.csv', 'vocabulary')},
    ${AS_LINES}
  )
  limit 1
)`,
    fileRows,
    refuseLostRows,
  };

function fileRows(file: string, area: FileArea, options: readonly string[] = []): string {
  if (JSON_FILE.test(file)) {
    const entities = `read_json_objects(${pathOf(file, area)}, format = 'auto')`;
    return `(select cast(json as varchar) as json from ${entities})`;
  }
  if (!JSON_LINES.test(file)) return reading('read_csv', [...csvArguments(file, area), ...options]);

  // As text, so that a line that is not JSON is rejected and does not stop the script.
  const lines = reading('read_csv', [
    pathOf(file, area),
    AS_LINES,
    'max_line_size = 16000000',
    ...options,
  ]);
  const rows = `select trim(line, ' ' || chr(9)) as json\nfrom ${lines}\nwhere json <> ''`;
  return `(\n${indent(rows)}\n)`;
}

/**
 * On several threads, DuckDB can drop a last row of over 8 MB without a word. On one, it still drops
 * a value that spans three buffers and ends the file, unless it is told not to be strict. That way
 * would misread other rows, and guess the delimiter badly, so it only counts.
 */
function refuseLostRows(file: string, area: FileArea, table: string): string[] {
  if (JSON_FILE.test(file)) return [];
  const isDelimited = !JSON_LINES.test(file);
  const sniffing = `set variable delimiter = (
${indent(`select delimiter from ${reading('sniff_csv', csvArguments(file, area))}`)}
)`;
  const rows = fileRows(file, area, [
    'parallel = false, strict_mode = false',
    ...(isDelimited ? ["delim = getvariable('delimiter')"] : []),
  ]);
  const problem = `The last row of ${file} is too long to be read. Shorten or remove it.`;
  const refusal = `-- This fails if a row of the file was not read.
select case
  when count(*) <> (select count(*) from ${table})
  then error(${quoteLiteral(problem)})
end as refusal
from ${rows}`;
  return isDelimited ? [sniffing, refusal] : [refusal];
}

function pathOf(file: string, area: FileArea): string {
  return `coalesce(getvariable('${area}_folder'), '.') || ${pathLiteral(`/${file}`)}`;
}

function csvArguments(file: string, area: FileArea): string[] {
  const quote = area === 'vocabulary' ? "getvariable('vocabulary_quote')" : `'"'`;
  return [
    pathOf(file, area),
    `header = true, all_varchar = true, quote = ${quote}, escape = ${quote}, comment = '', skip = 0`,
  ];
}

function reading(reader: string, lines: readonly string[]): string {
  return `${reader}(\n${indent(lines.join(',\n'))}\n)`;
}
