import { requireWithin } from '../../spec/limits/limit-failure.ts';
import { LIMITS } from '../../spec/limits/limits.ts';
import { chooseDelimiter, separatorHint } from './delimiter.ts';
import { decodeText } from './encoding.ts';
import { isBlank, recordsIn } from './records.ts';

/** The rows of a file that fits in memory, such as a target model, less blank rows and `sep=`. */
export async function parseSmallCsv(bytes: Buffer, name: string): Promise<string[][]> {
  const text = await decodeText(bytes);
  const hint = separatorHint(text);
  const rows: string[][] = [];
  let cells = 0;
  for (const { fields } of recordsIn(text, hint ?? chooseDelimiter(text, ','))) {
    cells += fields.length;
    requireWithin(LIMITS.csvCells, cells, name);
    if (!isBlank(fields)) requireWithin(LIMITS.csvRows, rows.push(fields), name);
  }
  return rows.slice(hint ? 1 : 0);
}
