import { DELIMITED_FILES, type ScanKey, type ScanValues } from './catalogue.ts';

/** What the workbench's form shows for one kind of source. */
export interface SourceType {
  /** Its `DATA_TYPE`. */
  readonly name: string;
  /** The settings that are needed to reach the source and to list its tables. */
  readonly connection: readonly ScanKey[];
  /** Further settings that only this kind of source has. */
  readonly reading: readonly ScanKey[];
}

export const SOURCE_TYPES: readonly [SourceType, ...SourceType[]] = [
  {
    name: DELIMITED_FILES,
    connection: ['WORKING_FOLDER'],
    reading: ['DELIMITER', 'ENCODING', 'HAS_HEADER'],
  },
];

/** Undefined for a kind of source that Warren does not read. */
export function sourceTypeOf({ DATA_TYPE }: ScanValues): SourceType | undefined {
  const name = DATA_TYPE?.trim().replaceAll('_', ' ').toLowerCase();
  return name ? SOURCE_TYPES.find((type) => type.name.toLowerCase() === name) : SOURCE_TYPES[0];
}
