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
import { changesNothing, type Edit, fromWritten } from './edit.ts';
import { isOneLiner, standsApart, staysFlow } from './layout.ts';
import { matchItems } from './match-items.ts';
import { matchKeys } from './match-keys.ts';

/** The node of a YAML tree after the edit. It reuses all that it can, and keeps the comments. */
export function patchNode(node: unknown, edit: Edit): Node {
  const { after } = edit;
  if (isNode(node) && changesNothing(edit)) return node;
  if (!Array.isArray(after) && !isPlainObject(after)) return inPlaceOf(node, scalarOf(after, node));

  const patched = Array.isArray(after) ? patchList(node, edit) : patchMap(node, edit);
  patched.flow = patched === node ? patched.flow && staysFlow(edit) : isOneLiner(edit);
  return patched;
}

function patchMap(node: unknown, edit: Edit): YAMLMap {
  const map = isMap(node) ? node : inPlaceOf(node, new YAMLMap());
  const keys = map.items.map(({ key }) => String(isScalar(key) ? key.value : key));
  const own = isMap(node) ? fromWritten(edit, () => map.toJSON()) : { ...edit, before: {} };
  map.items = matchKeys(keys, own).map((match) => {
    const key = new Scalar(match.path.at(-1));
    const pair = map.items[match.from ?? -1];
    if (!pair) {
      key.spaceBefore = standsApart(match);
      return new Pair(key, patchNode(undefined, match));
    }
    const isRenamed = key.value !== keys[match.from ?? -1];
    return new Pair(isRenamed ? inPlaceOf(pair.key, key) : pair.key, patchNode(pair.value, match));
  });
  return map;
}

function patchList(node: unknown, edit: Edit): YAMLSeq {
  const list = isSeq(node) ? node : inPlaceOf(node, new YAMLSeq());
  // The parser gives the comment above a first item to the list, where it would stay behind.
  const [first] = list.items;
  if (isNode(first) && !list.flow && list.commentBefore && !first.commentBefore) {
    first.commentBefore = list.commentBefore;
    list.commentBefore = undefined;
  }
  const own = isSeq(node) ? fromWritten(edit, () => list.toJSON()) : { ...edit, before: [] };
  list.items = matchItems(own).map((match, at) => {
    const item = patchNode(list.items[match.from ?? -1], match);
    if (match.from === undefined) item.spaceBefore = at > 0 && standsApart(match);
    return item;
  });
  return list;
}

/** Text keeps the quotes or the block that the user gave it. */
function scalarOf(value: unknown, old: unknown): Scalar {
  requireWithin(LIMITS.yamlText, String(value).length, 'A note or an expression');
  const scalar = new Scalar(value);
  if (typeof value !== 'string') return scalar;
  // In a block, white space at either end would depend on the lines around it.
  if (/^\s|\n\s+$/.test(value)) scalar.type = Scalar.QUOTE_DOUBLE;
  else if (isScalar(old) && (!value.includes('\n') || isBlock(old))) scalar.type = old.type;
  return scalar;
}

function isBlock({ type }: Scalar): boolean {
  return type === Scalar.BLOCK_LITERAL || type === Scalar.BLOCK_FOLDED;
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
  return Object.assign(fresh, { commentBefore, spaceBefore, comment: comments.join(' #') || null });
}
