import { isPlainObject } from 'es-toolkit/predicate';
import type { Edit } from './edit.ts';

// How Warren lays out what it adds to a file.

export const LINE_WIDTH = 100;

/** Root, `mappings`, a mapping, `fields`, a field. */
const FIELD_DEPTH = 4;
/** In characters of JSON. */
const LONGEST_NEW_FLOW = 72;
const LONGEST_GROWN_FLOW = 140;

/** Whether an empty line goes before it: a section of the file, or an item of one. */
export function standsApart({ path, after }: Edit): boolean {
  if (path.length === 1) return path[0] !== 'target' && typeof after === 'object';
  return path.length === 2 && typeof path[1] === 'number' && isPlainObject(after);
}

/** Whether a new map or list goes in brackets. Prose gets lines of its own. */
export function isOneLiner({ path, after }: Edit): boolean {
  const isLeaf = Array.isArray(after) ? !after.some(isPlainObject) : path.length >= FIELD_DEPTH;
  return isLeaf && fits(after, LONGEST_NEW_FLOW);
}

/** What is in brackets stays so, unless it was empty or has just outgrown them. */
export function staysFlow(edit: Edit): boolean {
  const { before, after } = edit;
  if (Object.keys(before ?? {}).length === 0) return isOneLiner(edit);
  return fits(after, LONGEST_GROWN_FLOW) || !fits(before, LONGEST_GROWN_FLOW);
}

function fits(value: unknown, most: number): boolean {
  const json = JSON.stringify(value);
  return json.length <= most && !json.includes('\\n');
}
