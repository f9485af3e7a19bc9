import { constants, existsSync, realpathSync } from 'node:fs';
import { copyFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { createPrivateFolder } from '../../engines/disk/private-folder.ts';
import { safeFailure } from '../../engines/duckdb/safe-failure.ts';
import type { ScanValues } from '../../spec/scan/catalogue.ts';
import { isHttp } from '../../spec/scan/location.ts';
import { parseSource } from '../../spec/scan/source-types.ts';
import { isDuckDbFile } from '../files/path-kind.ts';

interface Snapshot {
  readonly values: ScanValues;
  close(): Promise<void>;
}

/**
 * For an input in the very .duckdb file that is loaded: a private copy to read, since DuckDB cannot
 * have a file open twice. Undefined for any other input.
 */
export async function snapshotIfShared(
  values: ScanValues | undefined,
  out: string,
): Promise<Snapshot | undefined> {
  if (!values || isHttp(values.SERVER_LOCATION) || !isDuckDbFile(out)) return undefined;
  const { type, path } = parseSource(values);
  if (type.name !== 'DuckDB' || ![path, out].every(existsSync)) return undefined;
  const file = realpathSync.native(out);
  if (realpathSync.native(path) !== file) return undefined;

  const folder = createPrivateFolder();
  const copy = join(folder.path, basename(out));
  for (const ending of ['', '.wal'].filter((each) => existsSync(file + each))) {
    await copyFile(file + ending, copy + ending, constants.COPYFILE_FICLONE).catch((error) => {
      folder.remove();
      throw safeFailure(error, `${out} could not be copied to the temporary folder`);
    });
  }
  return { values: { ...values, [type.connection[0]]: copy }, close: async () => folder.remove() };
}
