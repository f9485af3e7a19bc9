import { parsePatterns } from '../disclosure/patterns.ts';
import type { DisclosurePolicy } from '../disclosure/policy.ts';
import { UsageFailure } from '../failure.ts';
import { SCAN_KEYS, SCAN_SETTINGS, type ScanKey, type ScanValues } from './catalogue.ts';
import { isForOthers, parseSource, type Source } from './source-types.ts';
import { yesOrNo } from './yes-or-no.ts';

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
  const values: ScanValues = Object.fromEntries(
    SCAN_KEYS.flatMap((key) => (isForOthers(source.type, key) ? [] : [[key, given[key]]])),
  );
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
  const isYes = (key: ScanKey): boolean => yesOrNo(text(key)) ?? refuse(key, 'yes or no');

  const sizes = 'a number of rows, or -1 for all';
  const isInDatabase = isYes('PROFILE_IN_DATABASE');
  const size =
    isInDatabase || /^all$/i.test(text('ROWS_PER_TABLE'))
      ? -1
      : number('ROWS_PER_TABLE', -1, sizes);
  const method = (['random', 'first'] as const).find((it) => it === text('SAMPLING').toLowerCase());
  const personKey = text('PERSON_KEY');

  return {
    source,
    tables: splitList(text('TABLES_TO_SCAN')),
    reading: {
      delimiter:
        delimiterOf(values.DELIMITER || text('DELIMITER')) ??
        refuse('DELIMITER', 'tab or one character other than a quote'),
      // Plain UTF-16 does not say which byte comes first, so that is found from the file.
      encoding:
        text('ENCODING')
          .toUpperCase()
          .replace(/^UTF8$/, 'UTF-8')
          .replace(/^UTF-?16$/, '') || undefined,
      hasHeader: /^(auto)?$/i.test(text('HAS_HEADER')) ? undefined : isYes('HAS_HEADER'),
    },
    sample: {
      size: size === -1 ? Number.POSITIVE_INFINITY : size || refuse('ROWS_PER_TABLE', sizes),
      method: method ?? refuse('SAMPLING', 'random or first'),
      seed: number('SEED', Number.MIN_SAFE_INTEGER, 'a whole number'),
    },
    isInDatabase,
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
