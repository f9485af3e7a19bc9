import { parseSmallCsv } from '../../engines/delimited/parse-small-csv.ts';
import { type DictionaryEntry, parseDictionary } from '../../spec/dictionary/parse-dictionary.ts';
import { Failure } from '../../spec/failure.ts';
import { LIMITS } from '../../spec/limits/limits.ts';
import { readInputFile } from '../read-input-file.ts';

export async function readDictionary(path: string): Promise<DictionaryEntry[]> {
  if (/\.xlsx?$/i.test(path)) {
    throw new Failure(`${path} is a workbook. Save the dictionary's sheet as CSV, and give that.`);
  }
  const bytes = await readInputFile(path, LIMITS.dictionary);
  const entries = parseDictionary(path, await parseSmallCsv(bytes, path));
  if (entries.length > 0) return entries;
  throw new Failure(`${path} has no descriptions or code labels below its header.`);
}
