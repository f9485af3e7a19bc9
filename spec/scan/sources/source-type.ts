import type { ScanKey, ScanSetting } from '../catalogue.ts';

/** One kind of source, as the ini file, the command line and the workbench's form know it. */
export interface SourceType {
  /** Its `DATA_TYPE`. */
  readonly name: string;
  /** Further names that `DATA_TYPE` may give it. */
  readonly aliases?: readonly string[];
  /** Of a server: how its URLs begin, in lower case and without `jdbc:`. */
  readonly schemes?: readonly string[];
  /** Of a file format: such as `.parquet`, in lower case. */
  readonly extensions?: readonly string[];
  /** The settings that reach the source. For files, the first is the path. */
  readonly connection: readonly [ScanKey, ...ScanKey[]];
  /** Further settings that only this kind of source has. */
  readonly reading: readonly ScanKey[];
  /** Its engine has `aggregates`, as `PROFILE_IN_DATABASE` needs. */
  readonly profilesItself?: boolean;
  /** Where a setting means something of its own here. */
  readonly wording?: { readonly [key in ScanKey]?: Partial<ScanSetting> };
}

export const SERVER_KEYS = ['SERVER_LOCATION', 'DATABASE_NAME', 'USER_NAME', 'PASSWORD'] as const;
export const TLS_KEYS = ['TLS_CA_FILE', 'ALLOW_UNENCRYPTED'] as const;
