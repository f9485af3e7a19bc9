import { parsePatterns } from '../disclosure/patterns.ts';
import type { DisclosurePolicy } from '../disclosure/policy.ts';
import { UsageFailure } from '../failure.ts';
import { DELIMITED_FILES, SCAN_SETTINGS, type ScanKey, type ScanValues } from './catalogue.ts';

export interface Sample {
  /** Infinite for all rows. */
  readonly size: number;
  readonly method: 'random' | 'first';
  readonly seed: number;
}

export interface ScanSettings {
  /** A folder of files, or one file. */
  readonly source: string;
  /** Names, which may hold `*`. */
  readonly tables: readonly string[];
  readonly reading: {
    readonly delimiter: string;
    readonly encoding?: string;
    readonly hasHeader?: boolean;
  };
  readonly sample: Sample;
  readonly scansValues: boolean;
  readonly hasStatistics: boolean;
  readonly policy: DisclosurePolicy;
  readonly outputFile?: string;
}

/** A sheet has 1,048,576 rows, of which the header and the truncation marker take two. */
const MOST_VALUES = 1_048_574;

export function parseScanSettings(values: ScanValues): ScanSettings {
  const text = (key: ScanKey): string => values[key]?.trim() || SCAN_SETTINGS[key].default;
  const refuse = (key: ScanKey, expected: string): never => {
    throw new UsageFailure(`${key} must be ${expected}, not "${text(key)}".`);
  };
  const number = (
    key: ScanKey,
    least: number,
    expected = `a whole number from ${least}`,
  ): number => {
    const isWhole = /^-?(\d{1,15}|\d{1,3}([,_ ]\d{3}){1,4})$/.test(text(key));
    const value = Number(text(key).replace(/[,_ ]/g, ''));
    return isWhole && value >= least ? value : refuse(key, expected);
  };
  const isYes = (key: ScanKey): boolean => {
    if (/^(yes|y|true|1)$/i.test(text(key))) return true;
    return /^(no|n|false|0)$/i.test(text(key)) ? false : refuse(key, 'yes or no');
  };

  if (text('DATA_TYPE').replaceAll('_', ' ').toLowerCase() !== DELIMITED_FILES.toLowerCase()) {
    refuse('DATA_TYPE', `${DELIMITED_FILES}, the one kind of source that Warren reads`);
  }
  if (!text('WORKING_FOLDER')) {
    throw new UsageFailure('WORKING_FOLDER is not set. Name the folder that holds the files.');
  }
  const sizes = 'a number of rows, or -1 for all';
  const size = /^all$/i.test(text('ROWS_PER_TABLE')) ? -1 : number('ROWS_PER_TABLE', -1, sizes);
  const method = (['random', 'first'] as const).find((it) => it === text('SAMPLING').toLowerCase());
  const personKey = text('PERSON_KEY');

  return {
    source: text('WORKING_FOLDER'),
    tables: splitList(text('TABLES_TO_SCAN')),
    reading: {
      delimiter:
        delimiterOf(values.DELIMITER || text('DELIMITER')) ??
        refuse('DELIMITER', 'tab or one character other than a quote'),
      // Plain UTF-16 does not say which byte comes first, so that is found from the file.
      encoding:
        text('ENCODING')
          .toUpperCase()
          .replace(/^UTF-?16$/, '') || undefined,
      hasHeader: /^(auto)?$/i.test(text('HAS_HEADER')) ? undefined : isYes('HAS_HEADER'),
    },
    sample: {
      size: size === -1 ? Number.POSITIVE_INFINITY : size || refuse('ROWS_PER_TABLE', sizes),
      method: method ?? refuse('SAMPLING', 'random or first'),
      seed: number('SEED', Number.MIN_SAFE_INTEGER, 'a whole number'),
    },
    scansValues: isYes('SCAN_FIELD_VALUES'),
    hasStatistics: isYes('SCAN_FIELD_VALUES') && isYes('CALCULATE_NUMERIC_STATS'),
    policy: {
      minCellCount: Math.max(1, number('MIN_CELL_COUNT', 0)),
      maxValues: Math.min(MOST_VALUES, number('MAX_DISTINCT_VALUES', 0)),
      roundCountsTo: Math.max(1, number('ROUND_COUNTS_TO', 0)),
      personKeys: /^none$/i.test(personKey) ? 'none' : parsePatterns(splitList(personKey)),
      withhold: parsePatterns(splitList(text('WITHHOLD_FIELDS'))),
      reveal: parsePatterns(splitList(text('REVEAL_FIELDS'))),
      publicTables: parsePatterns(splitList(text('PUBLIC_TABLES'))),
    },
    outputFile: text('OUTPUT_FILE') || undefined,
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
