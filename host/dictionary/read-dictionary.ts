import { parseSmallCsv } from '../../engines/delimited/parse-small-csv.ts';
import { type DictionaryEntry, parseDictionary } from '../../spec/dictionary/parse-dictionary.ts';
import { Failure } from '../../spec/failure.ts';
import { readInputFile } from '../read-input-file.ts';

const MAX_DICTIONARY_MB = 20;

export async function readDictionary(path: string): Promise<DictionaryEntry[]> {
  if (/\.xlsx?$/i.test(path)) {
    throw new Failure(`${path} is a workbook. Save the dictionary's sheet as CSV, and give that.`);
  }
  const bytes = await readInputFile(path, 'data dictionary', MAX_DICTIONARY_MB);
  const entries = parseDictionary(path, await parseSmallCsv(bytes));
  if (entries.length > 0) return entries;
  throw new Failure(`${path} has no descriptions or code labels below its header.`);
}
