import { isPlainObject } from 'es-toolkit/predicate';
import {
  Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  Pair,
  Scalar,
  visit,
  YAMLMap,
  YAMLSeq,
} from 'yaml';
import { requireWithin } from '../../limits/limit-failure.ts';
import { LIMITS } from '../../limits/limits.ts';
import { sameName } from '../../names/find-by-name.ts';
import { defaultMappingId } from '../spec.ts';
import { isStepKind } from './relation-from-file.ts';

type Fields = Readonly<Record<string, unknown>>;

/** Root, `mappings`, a mapping, `fields`, a field. Below that, short forms move keys about. */
const FIELD_DEPTH = 4;
const LONGEST_ONE_LINER = 72;
const SECTIONS = new Set([
  'parameters',
  'relations',
  'mappings',
  'targetOrder',
  'targetNotes',
  'hidden',
  'dismissed',
  'source',
  'formerSource',
]);

/** Turns a document that says `before` into one that says `after`, reusing all that it can. */
export function patchDocument(document: Document, before: unknown, after: unknown): void {
  document.contents = patch(document.contents, before, after, 0);
}

function patch(node: unknown, before: unknown, after: unknown, depth: number): Node {
  if (isNode(node) && JSON.stringify(before) === JSON.stringify(after)) return node;
  const written = depth >= FIELD_DEPTH && isNode(node) ? node.toJSON() : before;
  if (Array.isArray(after)) {
    const list = isSeq(node) ? node : inPlaceOf(node, new YAMLSeq());
    patchList(list, Array.isArray(written) ? written : [], after, depth);
    return laidOut(list, node, after, depth);
  }
  if (isPlainObject(after)) {
    const map = isMap(node) ? node : inPlaceOf(node, new YAMLMap());
    patchMap(map, isPlainObject(written) ? written : {}, after, depth);
    return laidOut(map, node, after, depth);
  }
  return inPlaceOf(node, scalarOf(after));
}

/** The `yaml` library moves line breaks when it folds text that starts with a space. */
function scalarOf(value: unknown): Scalar {
  requireWithin(LIMITS.yamlText, String(value).length, 'A note or an expression');
  const scalar = new Scalar(value);
  if (typeof value !== 'string' || !/^\s/.test(value) || !value.includes('\n')) return scalar;
  return Object.assign(scalar, { type: value.trim() ? Scalar.BLOCK_LITERAL : Scalar.QUOTE_DOUBLE });
}

function patchMap(map: YAMLMap, before: Fields, after: Fields, depth: number): void {
  const nameOf = (pair: Pair): string => String(isScalar(pair.key) ? pair.key.value : pair.key);
  const [had, wanted] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
  if (depth === FIELD_DEPTH - 1) renameKeys(map, had, wanted, nameOf);
  // Above the fields, a default that the user spelled out does no harm.
  const isHarmless = (name: string): boolean => depth < FIELD_DEPTH && had.get(name) === undefined;
  map.items = map.items.filter(
    (pair) => wanted.get(nameOf(pair)) !== undefined || isHarmless(nameOf(pair)),
  );
  const written = new Map(map.items.map((pair) => [nameOf(pair), pair]));
  // A new key goes after the one that comes before it in `after`, or else first.
  const first: Pair[] = [];
  const added = new Map<Pair, Pair[]>();
  let run = first;
  for (const [name, value] of wanted) {
    if (value === undefined) continue;
    const spaceBefore = depth === 0 && SECTIONS.has(name);
    const pair = written.get(name) ?? new Pair(Object.assign(new Scalar(name), { spaceBefore }));
    pair.value = patch(pair.value, had.get(name), value, depth + 1);
    if (written.has(name)) {
      run = [];
      added.set(pair, run);
    } else {
      run.push(pair);
    }
  }
  map.items = [...first, ...map.items.flatMap((pair) => [pair, ...(added.get(pair) ?? [])])];
}

/** A field mapping that moved to another target, as in a refit, keeps its lines and comments. */
function renameKeys(
  map: YAMLMap,
  had: Map<string, unknown>,
  wanted: ReadonlyMap<string, unknown>,
  nameOf: (pair: Pair) => string,
): void {
  const arrivals = [...wanted.keys()].filter((name) => !had.has(name));
  for (const pair of map.items.filter((item) => !wanted.has(nameOf(item)))) {
    const value = had.get(nameOf(pair));
    const isIt = (name: string): boolean =>
      !had.has(name) && JSON.stringify(wanted.get(name)) === JSON.stringify(value);
    const name = arrivals.find(isIt);
    if (name === undefined) continue;
    pair.key = inPlaceOf(pair.key, new Scalar(name));
    had.set(name, value);
  }
}

function patchList(list: YAMLSeq, before: unknown[], after: unknown[], depth: number): void {
  // The parser gives the comment above a first item to the list, where it would stay behind.
  const [first] = list.items;
  if (isNode(first) && !list.flow && list.commentBefore && !first.commentBefore) {
    first.commentBefore = list.commentBefore;
    list.commentBefore = undefined;
  }
  const [had, wanted] = [identities(before), identities(after)];
  const unused = new Map(had.map((key, at) => [key, { value: before[at], node: list.items[at] }]));
  const staying = new Set<string | undefined>(wanted);
  list.items = after.map((value, index) => {
    const former = before[index];
    const isRenamed = isRenaming(former, value) && !staying.has(had[index]);
    const own = wanted[index] ?? '';
    const key = isRenamed && !unused.has(own) ? (had[index] ?? own) : own;
    const earlier = unused.get(key);
    unused.delete(key);
    const node = patch(earlier?.node, earlier?.value, value, depth + 1);
    if (!earlier && depth === 1 && isPlainObject(value)) node.spaceBefore = index > 0;
    return node;
  });
}

/** A mapping with one end moved, a step or a relation that was edited, or a name in another case. */
function isRenaming(before: unknown, after: unknown): boolean {
  if (!isPlainObject(before) || !isPlainObject(after)) return false;
  if (stepKind(after)) return stepKind(before) === stepKind(after);
  if (after.preset) return before.preset === after.preset;
  if ('name' in after && (after.from ?? after.sql)) return before.from === after.from;
  if (after.to) return before.from === after.from || before.to === after.to;
  return sameName(identity(before), identity(after));
}

/** Items that are alike are told apart by their order. */
function identities(items: readonly unknown[]): string[] {
  const seen = new Map<string, number>();
  return items.map(identity).map((key) => {
    seen.set(key, (seen.get(key) ?? 0) + 1);
    return `${seen.get(key)} ${key}`;
  });
}

function stepKind(item: Fields): string | undefined {
  return Object.keys(item).find(isStepKind);
}

function identity(item: unknown): string {
  if (!isPlainObject(item)) return String(item);
  const kind = stepKind(item);
  if (kind) return JSON.stringify([kind, item[kind]]);
  const named = item.id ?? item.name ?? item.field;
  return named === undefined
    ? defaultMappingId(String(item.from), String(item.to ?? item.preset))
    : String(named);
}

/** Hands the comments in and around a node to the node that replaces it. */
function inPlaceOf<Fresh extends Node>(old: unknown, fresh: Fresh): Fresh {
  if (!isNode(old)) return fresh;
  const comments: string[] = [];
  visit(new Document(old), {
    Node(_key, node) {
      if (node !== old && node.commentBefore) comments.push(node.commentBefore);
      if (node.comment) comments.push(node.comment);
    },
  });
  const { commentBefore, spaceBefore } = old;
  return Object.assign(fresh, { commentBefore, spaceBefore, comment: comments.join('') || null });
}

/** Short things go on one line, unless the user chose otherwise. Prose gets lines of its own. */
function laidOut(node: YAMLMap | YAMLSeq, old: unknown, value: object, depth: number): Node {
  const isLeaf = Array.isArray(value) ? !value.some(isPlainObject) : depth >= FIELD_DEPTH;
  const oneLine = isLeaf && isShort(JSON.stringify(value));
  node.flow = node === old ? node.flow && oneLine : oneLine;
  return node;
}

function isShort(json: string): boolean {
  return json.length <= LONGEST_ONE_LINER && !json.includes('\\n');
}
