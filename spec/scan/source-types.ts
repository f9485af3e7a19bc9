import { UsageFailure } from '../failure.ts';
import {
  DELIMITED_FILES,
  SCAN_SETTINGS,
  type ScanKey,
  type ScanSetting,
  type ScanValues,
} from './catalogue.ts';
import { schemeOf } from './location.ts';
import { DATABASES } from './sources/databases.ts';
import { FILE_FORMATS } from './sources/file-formats.ts';
import type { SourceType } from './sources/source-type.ts';
import { WAREHOUSES } from './sources/warehouses.ts';

export type { SourceType };

const DELIMITED: SourceType = {
  name: DELIMITED_FILES,
  connection: ['WORKING_FOLDER'],
  reading: ['DELIMITER', 'ENCODING', 'HAS_HEADER'],
};

const WITH_ENGINES = [...DATABASES, ...WAREHOUSES, ...FILE_FORMATS] as const;

/** The source types that `engines/open-engine.ts` must be able to open. */
export type EngineName = (typeof WITH_ENGINES)[number]['name'];

export const SOURCE_TYPES: readonly [SourceType, ...SourceType[]] = [DELIMITED, ...WITH_ENGINES];

export interface Source {
  readonly type: SourceType;
  /** The file or folder. Empty for a server. */
  readonly path: string;
  /** As typed, with the password. A server's engine gives them to `parseConnection`. */
  readonly values: ScanValues;
}

/** By `DATA_TYPE`, or else by a URL's scheme. Undefined for one that Warren does not read. */
export function sourceTypeOf({ DATA_TYPE, SERVER_LOCATION }: ScanValues): SourceType | undefined {
  const name = DATA_TYPE?.trim()
    .replace(/[\s_]+/g, ' ')
    .toLowerCase();
  const scheme = schemeOf(SERVER_LOCATION ?? '');
  if (!name) return scheme ? SOURCE_TYPES.find((it) => it.schemes?.includes(scheme)) : DELIMITED;
  return SOURCE_TYPES.find((type) =>
    [type.name, ...(type.aliases ?? [])].some((each) => each.toLowerCase() === name),
  );
}

export function parseSource(values: ScanValues): Source {
  const type = sourceTypeOf(values);
  if (!type) throw unknownType(values);
  if (isServer(type)) return { type, values, path: '' };
  const [key] = type.connection;
  const path = values[key]?.trim();
  if (!path) throw new UsageFailure(`${key} is not set. Name the folder or file to scan.`);
  return { type, values, path };
}

export function isServer(type: SourceType): boolean {
  return type.schemes !== undefined;
}

/** Whether the setting belongs to other kinds of source alone. */
export function isForOthers(type: SourceType, key: ScanKey): boolean {
  const has = (it: SourceType): boolean => it.connection.includes(key) || it.reading.includes(key);
  return key !== 'WORKING_FOLDER' && !has(type) && SOURCE_TYPES.some(has);
}

/** The setting in this source's words. */
export function settingOf(type: SourceType, key: ScanKey): ScanSetting {
  if (key === 'WORKING_FOLDER' && !type.connection.includes(key)) {
    return { ...SCAN_SETTINGS[key], label: 'Report folder', help: 'Where the report goes.' };
  }
  if (key !== 'DATA_TYPE') return { ...SCAN_SETTINGS[key], ...type.wording?.[key] };
  return { ...SCAN_SETTINGS[key], choices: SOURCE_TYPES.map(({ name }) => name) };
}

function unknownType({ DATA_TYPE, SERVER_LOCATION = '' }: ScanValues): UsageFailure {
  const names = SOURCE_TYPES.map(({ name }) => name).join(', ');
  const schemes = SOURCE_TYPES.flatMap((type) => type.schemes?.[0] ?? []).join(', ');
  return new UsageFailure(
    DATA_TYPE?.trim()
      ? `DATA_TYPE must be one of ${names}, not "${DATA_TYPE.trim()}".`
      : `Warren reads no ${schemeOf(SERVER_LOCATION)} URL. It reads ${schemes}.`,
  );
}
