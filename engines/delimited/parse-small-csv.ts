import { chooseDelimiter, separatorHint } from './delimiter.ts';
import { decodeText } from './encoding.ts';
import { isBlank, recordSplitter } from './records.ts';

/** The rows of a file that fits in memory, such as a target model, less blank rows and `sep=`. */
export async function parseSmallCsv(bytes: Buffer): Promise<string[][]> {
  const text = await decodeText(bytes);
  const hint = separatorHint(text);
  const splitter = recordSplitter(hint ?? chooseDelimiter(text, ','));
  return [...splitter.push(text), ...splitter.end()]
    .slice(hint ? 1 : 0)
    .map((record) => record.fields)
    .filter((fields) => !isBlank(fields));
}
