import { Failure } from '../../spec/failure.ts';
import { chooseDelimiter, separatorHint } from './delimiter.ts';
import { createDecoder, nameEncoding } from './encoding.ts';
import { isBlank, recordSplitter } from './records.ts';

/** The rows of a file that fits in memory, such as a target model, less blank rows and `sep=`. */
export async function parseSmallCsv(bytes: Buffer): Promise<string[][]> {
  const encoding = await nameEncoding(bytes);
  const decoder = await createDecoder(encoding);
  if (!decoder) throw new Failure(`Text in ${encoding} cannot be read. Save the file as UTF-8.`);
  const text = decoder.write(bytes) + (decoder.end() ?? '');

  const hint = separatorHint(text);
  const splitter = recordSplitter(hint ?? chooseDelimiter(text, ','));
  return [...splitter.push(text), ...splitter.end()]
    .slice(hint ? 1 : 0)
    .map((record) => record.fields)
    .filter((fields) => !isBlank(fields));
}
