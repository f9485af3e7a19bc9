import { type Pattern, parsePatterns } from '../disclosure/patterns.ts';
import type { DisclosurePolicy } from '../disclosure/policy.ts';
import { SCAN_KEYS, type ScanKey, type ScanValues } from './catalogue.ts';
import { SettingReader } from './setting-reader.ts';
import { isForOthers, parseSource, type Source } from './source-types.ts';

export interface Sample {
  /** Infinite for all rows. */
  readonly size: number;
  readonly method: 'random' | 'first';
  readonly seed: number;
}

export interface ScanSettings {
  readonly source: Source;
  /** Names, which may hold `*`. */
  readonly tables: readonly string[];
  readonly reading: {
    readonly delimiter: string;
    readonly encoding?: string;
    readonly hasHeader?: boolean;
  };
  readonly sample: Sample;
  /** The source's database profiles its own tables, and all their rows. */
  readonly isInDatabase: boolean;
  readonly scansValues: boolean;
  readonly hasStatistics: boolean;
  readonly policy: DisclosurePolicy;
  readonly outputFile?: string;
}

/** A sheet has 1,048,576 rows, of which the header and the truncation marker take two. */
const MOST_VALUES = 1_048_574;

export function parseScanSettings(given: ScanValues): ScanSettings {
  const source = parseSource(given);
  const ownKeys = SCAN_KEYS.filter((key) => !isForOthers(source.type, key));
  const read = new SettingReader(Object.fromEntries(ownKeys.map((key) => [key, given[key]])));
  const isInDatabase = read.isYes('PROFILE_IN_DATABASE');
  const scansValues = read.isYes('SCAN_FIELD_VALUES');
  return {
    source,
    tables: splitList(read.text('TABLES_TO_SCAN')),
    reading: readingOf(read),
    sample: sampleOf(read, isInDatabase),
    isInDatabase,
    scansValues,
    hasStatistics: scansValues && read.isYes('CALCULATE_NUMERIC_STATS'),
    policy: policyOf(read),
    outputFile: read.text('OUTPUT_FILE') || undefined,
  };
}

function readingOf(read: SettingReader): ScanSettings['reading'] {
  // A space or a tab is a delimiter too, so it is not trimmed.
  const delimiter = delimiterOf(read.values.DELIMITER || read.text('DELIMITER'));
  // Plain UTF-16 does not say which byte comes first, so that is found from the file.
  const encoding = read
    .text('ENCODING')
    .toUpperCase()
    .replace(/^UTF8$/, 'UTF-8')
    .replace(/^UTF-?16$/, '');
  const findsHeader = /^(auto)?$/i.test(read.text('HAS_HEADER'));
  return {
    delimiter: delimiter ?? read.refuse('DELIMITER', 'tab or one character other than a quote'),
    encoding: encoding || undefined,
    hasHeader: findsHeader ? undefined : read.isYes('HAS_HEADER'),
  };
}

function sampleOf(read: SettingReader, isInDatabase: boolean): Sample {
  const expected = 'a number of rows, or -1 for all';
  const takesAll = isInDatabase || /^all$/i.test(read.text('ROWS_PER_TABLE'));
  const rows = takesAll ? -1 : read.wholeNumber('ROWS_PER_TABLE', -1, expected);
  if (rows === 0) read.refuse('ROWS_PER_TABLE', expected);
  const method = read.text('SAMPLING').toLowerCase();
  return {
    size: rows === -1 ? Number.POSITIVE_INFINITY : rows,
    method:
      method === 'random' || method === 'first'
        ? method
        : read.refuse('SAMPLING', 'random or first'),
    seed: read.wholeNumber('SEED', Number.MIN_SAFE_INTEGER, 'a whole number'),
  };
}

function policyOf(read: SettingReader): DisclosurePolicy {
  const patterns = (key: ScanKey): Pattern[] => parsePatterns(splitList(read.text(key)));
  return {
    minCellCount: Math.max(1, read.wholeNumber('MIN_CELL_COUNT', 0)),
    maxValues: Math.min(MOST_VALUES, read.wholeNumber('MAX_DISTINCT_VALUES', 0)),
    roundCountsTo: Math.max(1, read.wholeNumber('ROUND_COUNTS_TO', 0)),
    personKeys: /^none$/i.test(read.text('PERSON_KEY')) ? 'none' : patterns('PERSON_KEY'),
    withhold: patterns('WITHHOLD_FIELDS'),
    reveal: patterns('REVEAL_FIELDS'),
    publicTables: patterns('PUBLIC_TABLES'),
  };
}

/** The entries of a list setting. `\,` is a comma within an entry. */
export function splitList(text: string): string[] {
  return text.split(/(?<!\\),/).flatMap((entry) => entry.trim().replaceAll('\\,', ',') || []);
}

export function joinList(entries: readonly string[]): string {
  return entries.map((entry) => entry.replaceAll(',', '\\,')).join(', ');
}

function delimiterOf(text: string): string | undefined {
  if (/^(tab|\\t)$/i.test(text.trim())) return '\t';
  const character = text.trim() || text;
  return /^[^"\r\n\0]$/.test(character) ? character : undefined;
}
