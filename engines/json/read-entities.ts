import { Failure } from '../../spec/failure.ts';
import { requireWithin } from '../../spec/limits/limit-failure.ts';
import { LIMITS } from '../../spec/limits/limits.ts';
import { findEncoding, readText } from '../delimited/file-text.ts';
import type { DataFile } from '../files/list-files.ts';
import { EntitySplitter } from './entity-splitter.ts';

const NAMED_AS_LINES = /\.(ndjson|jsonl)(\.gz)?$/i;
const LINE_END = /[\r\n]/;

type Pieces = () => AsyncIterable<string>;

/**
 * The unchanged text of each entity, in batches. In a file of JSON lines, a line that is not JSON
 * comes as it is, for the load to reject. Any other file must be JSON as a whole.
 */
export async function* readEntities(
  file: DataFile,
  { encoding, list }: { readonly encoding?: string; readonly list?: string },
): AsyncGenerator<string[]> {
  const known = encoding ?? (await findEncoding(file, 'whole'));
  const pieces: Pieces = () => readText(file, known);
  if (!(await hasLines(file, pieces, list))) return yield* split(file, pieces, list);
  for await (const lines of linesOf(file, pieces)) {
    yield lines.flatMap((line) => {
      const mayHoldMany = line.startsWith('[') || (list && line.includes(JSON.stringify(list)));
      return (mayHoldMany && entitiesIn(line, list)) || line;
    });
  }
}

async function hasLines(file: DataFile, pieces: Pieces, list?: string): Promise<boolean> {
  const first = await firstLine(pieces);
  if (first === undefined) return false;
  if (entitiesIn(first, list)) return true;
  if (!NAMED_AS_LINES.test(file.name) || first.startsWith('[')) return false;
  // Either the first line is broken, or the entities have been spread over lines.
  try {
    for await (const _ of split(file, pieces, list));
    return false;
  } catch (error) {
    if (error instanceof Failure) return first !== '{';
    throw error;
  }
}

/** Undefined for one that is longer than an entity may be. */
async function firstLine(pieces: Pieces): Promise<string | undefined> {
  let head = '';
  for await (const piece of pieces()) {
    head = (head + piece).trimStart();
    if (head.length > LIMITS.jsonEntity.most) return undefined;
    if (LINE_END.test(piece) && LINE_END.test(head)) break;
  }
  return head.split(LINE_END, 1)[0]?.trim();
}

async function* split(file: DataFile, pieces: Pieces, list?: string): AsyncGenerator<string[]> {
  const splitter = new EntitySplitter(file.name, list);
  for await (const piece of pieces()) yield splitter.write(piece);
  yield splitter.end();
}

/** Without the blank ones. `trim` also takes the byte order marks of files that were joined. */
async function* linesOf(file: DataFile, pieces: Pieces): AsyncGenerator<string[]> {
  const filled = (lines: string[]): string[] => lines.map((it) => it.trim()).filter(Boolean);
  let rest = '';
  for await (const piece of pieces()) {
    const [end = '', ...lines] = piece.split(LINE_END);
    lines.unshift(rest + end);
    requireWithin(LIMITS.jsonEntity, rest.length + end.length, `An entity in ${file.name}`);
    rest = lines.pop() ?? '';
    yield filled(lines);
  }
  yield filled([rest]);
}

/** Undefined for a line that is not JSON. */
function entitiesIn(line: string, list?: string): string[] | undefined {
  try {
    const splitter = new EntitySplitter('', list);
    return [...splitter.write(line), ...splitter.end()];
  } catch (error) {
    if (error instanceof Failure) return undefined;
    throw error;
  }
}
