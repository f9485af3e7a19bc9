/** The most of something that Warren reads. docs/limits.md has a row for each. */
export interface Limit {
  /** Ends the phrase "the limit for …". */
  readonly of: string;
  readonly most: number;
  readonly unit: string;
  readonly remedy: string;
}

const [MB, GB] = [1e6, 1e9];

const AS_CSV = 'Save its sheets as CSV.';
const SCAN_LESS = 'Scan fewer tables at a time, or lower MAX_DISTINCT_VALUES.';
const EITHER_WORKBOOK = 'Save a source as CSV. For a report, scan fewer tables or values.';
const ONE_KIND = 'Export one kind of record to a file, with its ids as values and not as keys.';
const DISCARD_COUNTS = 'In Rabbit-in-a-Hat, choose Edit > Discard Value Counts and save it again.';
const RIGHT_FILE = 'Check that it is the right file.';
const SPLIT = 'Split it.';
const DERIVE = 'Move a part of it to a "derive" step.';

function limit(of: string, most: number, unit: string, remedy: string): Limit {
  return { of, most, unit, remedy };
}

export const LIMITS = {
  // Sources
  fields: limit('a table', 16_384, 'fields', 'Check its layout, or leave some fields out.'),
  fieldName: limit('a field’s name', 10_000, 'characters', 'Shorten it, or set HAS_HEADER = no.'),
  blankStart: limit('the start of a file', 100_000, 'blank lines', 'Remove them.'),
  textRow: limit('a row of text', 8e6, 'characters', 'Check its line ends and its quotes.'),
  row: limit('a row of any other source', 16 * MB, 'bytes', 'Leave out its longest fields.'),
  duckDbCell: limit('a cell of Parquet or DuckDB', 16 * MB, 'bytes', 'Leave out its field.'),
  gzipGrowth: limit('a .gz source', 500, 'bytes to each packed one', 'Unpack it, and give that.'),
  nesting: limit('nesting', 100, 'levels', 'Make it flatter.'),
  jsonEntity: limit(
    'a JSON entity',
    8e6,
    'characters',
    'If an object is wrapped around the entities, name their array with "list" in the spec.',
  ),
  jsonValue: limit('a JSON value', 8e6, 'characters', 'Check its quotes.'),
  jsonPaths: limit('the keys of a JSON file', 1e6, 'different paths', ONE_KIND),
  jsonTables: limit('the arrays of a JSON file', 1000, 'tables', ONE_KIND),
  jsonCells: limit('the tables of a JSON file', 1e9, 'cells', ONE_KIND),
  pageBytes: limit('an unpacked page', 250 * MB, 'bytes', 'Lower "limit" in the spec.'),
  pageEntities: limit('a page', 1e6, 'entities', 'Check "limitParameter" in the spec.'),
  accessFile: limit('an Access database', 2 ** 31 - 1, 'bytes', RIGHT_FILE),
  sasPage: limit('an unpacked SAS page', 250 * MB, 'bytes', 'Save it with a smaller BUFSIZE.'),
  vocabularyFile: limit(
    'a file in a vocabulary’s zip',
    10 * GB,
    'bytes',
    'Unpack it, and give the folder.',
  ),

  // Workbooks
  excelFile: limit('an Excel source', GB, 'bytes', AS_CSV),
  excelSheets: limit('the sheets of an Excel source', 10_000, 'sheets', SPLIT),
  report: limit('a scan report', 200 * MB, 'bytes', SCAN_LESS),
  unpackedWorkbook: limit('an unpacked workbook', 2 * GB, 'bytes', EITHER_WORKBOOK),
  workbookParts: limit('a workbook', 100_000, 'sheets and other parts', EITHER_WORKBOOK),
  workbookIndex: limit('a workbook’s styles or list of sheets', 50 * MB, 'bytes', EITHER_WORKBOOK),
  sharedStrings: limit('a workbook’s shared strings', 500 * MB, 'bytes', EITHER_WORKBOOK),
  reportSheet: limit('a report’s unpacked sheet', 500 * MB, 'bytes', SCAN_LESS),
  sheetRows: limit('the length of a sheet', 1_048_576, 'rows', EITHER_WORKBOOK),
  sheetCells: limit('the area of a sheet', 100e6, 'cells', 'Delete any cells far to the right.'),
  sheetText: limit('the text of a sheet', 2e9, 'characters', EITHER_WORKBOOK),
  cell: limit('a cell', 1e6, 'characters', EITHER_WORKBOOK),

  // The files of a project
  ini: limit('an ini file', MB, 'bytes', RIGHT_FILE),
  spec: limit('a spec', 50 * MB, 'bytes', SPLIT),
  model: limit('a target model', 20 * MB, 'bytes', RIGHT_FILE),
  casesFile: limit('a file of test cases', 10 * MB, 'bytes', SPLIT),
  yamlEntries: limit('a YAML file', 1e6, 'lines, commas and brackets', SPLIT),
  yamlText: limit('a text in YAML', 1e6, 'characters', 'Check its quotes, or shorten it.'),
  yamlAliases: limit('what YAML aliases repeat', 2e6, 'characters', 'Use fewer aliases.'),
  dictionary: limit('a data dictionary', 20 * MB, 'bytes', SPLIT),
  conceptFile: limit('a concept mapping file', 100 * MB, 'bytes', SPLIT),
  csvRows: limit('the length of a project’s CSV file', 2e6, 'rows', SPLIT),
  csvCells: limit('the area of a project’s CSV file', 20e6, 'cells', SPLIT),
  riahFile: limit('a Rabbit-in-a-Hat spec', 400 * MB, 'bytes', DISCARD_COUNTS),
  riahValues: limit('the JSON of a Rabbit-in-a-Hat spec', 10e6, 'values', DISCARD_COUNTS),
  riahItems: limit('an import', 300_000, 'tables, fields and arrows', SPLIT),
  droppedFile: limit('a dropped file', 200 * MB, 'bytes', 'Choose Open, and find it there.'),
  request: limit('a request of the workbench', 300 * MB, 'bytes', 'Use the command line.'),

  // Within a spec
  expression: limit('an expression', 100_000, 'characters', 'Use a value map.'),
  expressionDepth: limit(
    'the depth of an expression',
    100,
    'levels',
    'Use "in (…)" or a value map.',
  ),
  expressionParts: limit('an expression written out', 100_000, 'values and operations', DERIVE),
  expressionSql: limit('an expression as SQL', 10e6, 'characters', DERIVE),
  valueMap: limit('a value map', 10_000, 'values', 'Put them in a table, and join that.'),
  pattern: limit('a pattern', 1000, 'characters', 'Use a value map.'),
  patternRepeats: limit('a pattern with its counts', 1000, 'repeats', 'Use + or * for a count.'),
  format: limit('a format', 100, 'characters', 'Write one such as DD/MM/YYYY.'),
  sql: limit('a query', 100_000, 'characters', 'Split it into several relations.'),
  relations: limit('the relations of a spec', 500, 'relations', 'Split the spec in two.'),
  steps: limit('a mapping or a relation', 100, 'steps', 'Move some to a relation.'),
  derived: limit('what the steps derive', 1000, 'values', 'Move some to a relation.'),
  calculations: limit('a chain of derived values', 100, 'calculations', 'Move some to a relation.'),
  sqlDepth: limit('one statement in DuckDB', 1000, 'levels', 'Move some steps to a relation.'),
  pivot: limit('a pivot', 400, 'columns', 'Remove some.'),
  periods: limit('the periods of a row', 150, 'years', 'Replace a date such as 9999-12-31.'),
  calendar: limit('a calendar', 500, 'years', 'Narrow it: a date outside it still gets its row.'),
  cases: limit('the cases of a file', 10_000, 'cases', SPLIT),
  caseRuns: limit('a case', 20, 'runs', SPLIT),
  fakeRows: limit('a table of fake data', 1e9, 'rows', 'Ask for fewer.'),
} as const;
