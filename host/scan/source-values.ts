import { existsSync, readdirSync, statSync } from 'node:fs';
import { UsageFailure } from '../../spec/failure.ts';
import { hasEnding } from '../../spec/names/has-ending.ts';
import { DATA_FILE_EXTENSION } from '../../spec/profile/table-name.ts';
import { DELIMITED_FILES, type ScanValues } from '../../spec/scan/catalogue.ts';
import { schemeOf, withoutPassword } from '../../spec/scan/location.ts';
import {
  isServer,
  SOURCE_TYPES,
  type SourceType,
  sourceTypeOf,
} from '../../spec/scan/source-types.ts';

const NOT_A_SOURCE = /^(\.|~\$|ScanReport.*\.xlsx$)/i;

/** The settings with this source in them: a URL, or a file or folder of any format. */
export function withSourceNamed(values: ScanValues, source: string): ScanValues {
  if (schemeOf(source)) {
    const given = sourceTypeOf(values);
    const DATA_TYPE = given && !isServer(given) ? undefined : values.DATA_TYPE;
    return { ...values, DATA_TYPE, SERVER_LOCATION: source };
  }
  if (withoutPassword(source) !== source && !existsSync(source)) {
    throw new UsageFailure(
      'The source is neither a file, a folder nor a URL such as postgresql://user@host/database. ' +
        'It is not shown, as it may hold a password.',
    );
  }
  const type = values.DATA_TYPE?.trim() ? sourceTypeOf(values) : typeOfFiles(source);
  return type ? { ...values, DATA_TYPE: type.name, [type.connection[0]]: source } : values;
}

/** Delimited text wherever there is some, and else the format that most of the files have. */
function typeOfFiles(path: string): SourceType | undefined {
  const names = fileNames(path).map((name) => name.toLowerCase());
  const [commonest] = SOURCE_TYPES.map((type) => ({
    type,
    count: names.filter((name) => hasEnding(name, type.extensions ?? [])).length,
  })).sort((a, b) => b.count - a.count);
  const isDelimited = !commonest?.count || names.some(isTableText);
  return isDelimited ? sourceTypeOf({ DATA_TYPE: DELIMITED_FILES }) : commonest.type;
}

/** A lone `.txt` beside files of another format is more likely a note than a table. */
function isTableText(name: string): boolean {
  return DATA_FILE_EXTENSION.test(name) && !name.endsWith('.txt');
}

function fileNames(path: string): string[] {
  try {
    if (!statSync(path).isDirectory()) return [path];
    return readdirSync(path).filter((name) => !NOT_A_SOURCE.test(name));
  } catch {
    return []; // The scan says what is wrong with the path.
  }
}
