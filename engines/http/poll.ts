import { withCommas } from '../../spec/counted.ts';
import { type JsonSource, LARGEST_PAGE } from '../../spec/entities/json-source.ts';
import { parseJsonPath } from '../../spec/expression/formats/json-path.ts';
import { Failure } from '../../spec/failure.ts';

/** Asks for the entities from a version on, in the order of their versions. */
export type AskPage = (since: number, limit: number) => Promise<string[]>;

interface Entity {
  readonly text: string;
  readonly version: number | undefined;
}

/**
 * Gives every entity whose version is `from` or higher, once, and perhaps some just below it.
 *
 * A page may end among entities of one version, so the next starts with that version again. Some
 * endpoints mean "from" and others "after", and both are served by asking for the version before.
 * A full page that gets no further is asked for again at twice the size.
 */
export async function* poll(
  name: string,
  json: JsonSource,
  from: number,
  ask: AskPage,
): AsyncGenerator<string[]> {
  const path = parseJsonPath(json.version);
  const read = async (since: number, limit: number): Promise<Entity[]> =>
    (await ask(since, limit)).map((text) => ({ text, version: versionOf(text, path, name) }));
  const given = new Map<string, Entity>();
  let [reached, limit, isInclusive, hasMore] = [from, json.limit, false, false];

  for (;;) {
    const since: number = isInclusive ? reached : Math.max(reached - 1, 0);
    const page = await read(since, limit);
    if (page.length === 0) return;
    yield unseen(page, given, since);

    const versions = page.flatMap(({ version }) => version ?? []);
    const highest = versions.reduce((a, b) => Math.max(a, b), reached);
    // Of a page in another order, nobody can tell what it left out.
    const isInOrder = versions.every((version, at) => version >= (versions[at - 1] ?? version));
    // OpenSRP's events are "from" for 0 alone.
    const provesInclusive: boolean = !isInclusive && since > 0 && versions.includes(since);
    isInclusive ||= provesInclusive;

    if (isInOrder && (highest > reached || provesInclusive)) {
      [reached, limit, hasMore] = [highest, json.limit, false];
    } else if (page.length === limit && limit < LARGEST_PAGE) {
      limit = Math.min(limit * 2, LARGEST_PAGE);
    } else if (hasMore || page.length === limit) {
      throw stuck(name, page.length);
    } else {
      // A short page is the last, unless the server has a limit of its own.
      const beyond = await read(highest + 1, 1);
      hasMore = beyond.some(({ version = highest }) => version > highest);
      if (!hasMore) return;
    }
  }
}

/** `given` keeps only what can come again, so that memory does not grow with the pages. */
function unseen(page: readonly Entity[], given: Map<string, Entity>, since: number): string[] {
  const texts = new Set(page.map(({ text }) => text));
  const fresh = [...texts].filter((text) => !given.has(text));
  for (const [text, { version = since }] of given) {
    if (version < since && !texts.has(text)) given.delete(text);
  }
  for (const entity of page) given.set(entity.text, entity);
  return fresh;
}

function versionOf(
  text: string,
  path: readonly (string | number)[],
  name: string,
): number | undefined {
  const found = path.reduce((value: unknown, step) => Object(value)[step], parsed(text));
  const digits = typeof found === 'number' || typeof found === 'string' ? String(found) : '';
  if (!/^\d/.test(digits)) return undefined;
  if (Number.isSafeInteger(Number(digits))) return Number(digits);
  throw new Failure(
    `A version in ${name} is no whole number of up to 15 digits. Check "version" in the spec.`,
  );
}

/** The splitter is the more lenient of the two. The load rejects what is not JSON. */
function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function stuck(name: string, size: number): Failure {
  return new Failure(
    `The server gives at most ${withCommas(size)} of ${name} at a time, and more than that ` +
      'share a version or come in no order, so some would be lost. Raise its limit, or load an export.',
  );
}
