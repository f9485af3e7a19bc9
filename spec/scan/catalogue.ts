import { DEFAULT_MIN_CELL_COUNT } from '../disclosure/disclosed-report.ts';
import { CONNECTION_SETTINGS } from './connection-settings.ts';

export interface ScanSetting {
  readonly label: string;
  readonly help: string;
  /** A `path` is a folder or a file. A `secret` is never shown or saved. */
  readonly kind: 'text' | 'secret' | 'path' | 'file' | 'list' | 'number' | 'yes/no' | 'choice';
  /** Empty where the scan finds the value itself, or needs none. */
  readonly default: string;
  readonly choices?: readonly string[];
}

export const DELIMITED_FILES = 'Delimited text files';

/** Every setting of a scan by its ini key. The flags and the workbench's form come from this. */
export const SCAN_SETTINGS = {
  DATA_TYPE: {
    label: 'Source type',
    help: 'The kind of source, such as Excel or PostgreSQL. Found from the files or the URL if not given.',
    kind: 'choice',
    default: DELIMITED_FILES,
  },
  WORKING_FOLDER: {
    label: 'Folder',
    help: 'Where the files are, and where the report goes.',
    kind: 'path',
    default: '',
  },
  ...CONNECTION_SETTINGS,
  TABLES_TO_SCAN: {
    label: 'Tables',
    help: 'Names with commas between them, or * for all.',
    kind: 'list',
    default: '*',
  },
  DELIMITER: {
    label: 'Separator',
    help: 'One character, or tab. A file that plainly uses another is read with that.',
    kind: 'text',
    default: ',',
  },
  ENCODING: {
    label: 'Encoding',
    help: 'Such as windows-1252. Found from each file if not given.',
    kind: 'text',
    default: '',
  },
  HAS_HEADER: {
    label: 'First row names the fields',
    help: 'Whether files have a header. Found from each file if not given.',
    kind: 'yes/no',
    default: '',
  },
  SCAN_FIELD_VALUES: {
    label: 'Scan field values',
    help: 'Without this, the report has only names and row counts.',
    kind: 'yes/no',
    default: 'yes',
  },
  ROWS_PER_TABLE: {
    label: 'Rows per table',
    help: 'The size of the sample, or -1 for all rows.',
    kind: 'number',
    default: '1000000',
  },
  PROFILE_IN_DATABASE: {
    label: 'Profile in the database',
    help: 'PostgreSQL or Databricks does the counting and sends no rows. All rows are profiled, with no sample.',
    kind: 'yes/no',
    default: 'no',
  },
  SAMPLING: {
    label: 'Sampling',
    help: 'A uniform random sample, or the first rows.',
    kind: 'choice',
    default: 'random',
    choices: ['random', 'first'],
  },
  SEED: {
    label: 'Seed',
    help: 'The same seed draws the same sample.',
    kind: 'number',
    default: '1',
  },
  MAX_DISTINCT_VALUES: {
    label: 'Values per field',
    help: 'The most values to list for one field.',
    kind: 'number',
    default: '1000',
  },
  CALCULATE_NUMERIC_STATS: {
    label: 'Statistics',
    help: 'The mean, deviation, quartiles and a histogram of numbers and dates.',
    kind: 'yes/no',
    default: 'no',
  },
  MIN_CELL_COUNT: {
    label: 'Minimum cell count',
    help: 'A value is listed only if at least this many people have it.',
    kind: 'number',
    default: String(DEFAULT_MIN_CELL_COUNT),
  },
  PERSON_KEY: {
    label: 'Person key',
    help: 'The fields that tell people apart, as table.field with *, or none to count rows. Found from the names if not given.',
    kind: 'list',
    default: '',
  },
  WITHHOLD_FIELDS: {
    label: 'Also withhold',
    help: 'Fields whose values are never listed, as table.field with *.',
    kind: 'list',
    default: '',
  },
  REVEAL_FIELDS: {
    label: 'Reveal',
    help: 'Fields to list although they look identifying. The minimum cell count still holds.',
    kind: 'list',
    default: '',
  },
  PUBLIC_TABLES: {
    label: 'Public tables',
    help: 'Reference tables without personal data, listed with no minimum cell count.',
    kind: 'list',
    default: '',
  },
  ROUND_COUNTS_TO: {
    label: 'Round counts to',
    help: 'Rounds every count to a multiple of this, and the fractions with them.',
    kind: 'number',
    default: '1',
  },
  OUTPUT_FILE: {
    label: 'Report file',
    help: 'Where to write the report, instead of ScanReport.xlsx in the working folder.',
    kind: 'path',
    default: '',
  },
  NUMERIC_STATS_SAMPLER_SIZE: {
    label: 'Statistics sample',
    help: 'Has no effect: statistics use every row that is checked.',
    kind: 'number',
    default: '',
  },
} as const satisfies Record<string, ScanSetting>;

export type ScanKey = keyof typeof SCAN_SETTINGS;

/** The settings that adjust the disclosure rules, beside the minimum cell count. */
export const DISCLOSURE_KEYS: readonly ScanKey[] = [
  'PERSON_KEY',
  'WITHHOLD_FIELDS',
  'REVEAL_FIELDS',
  'PUBLIC_TABLES',
  'ROUND_COUNTS_TO',
];

/** Settings as they are typed. One that is missing or empty has its default. */
export type ScanValues = { readonly [key in ScanKey]?: string };

export function isScanKey(key: string): key is ScanKey {
  return Object.hasOwn(SCAN_SETTINGS, key);
}

export const SCAN_KEYS: readonly ScanKey[] = Object.keys(SCAN_SETTINGS).filter(isScanKey);
