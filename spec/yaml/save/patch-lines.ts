import { isPlainObject } from 'es-toolkit/predicate';
import { Document, stringify } from 'yaml';
import { parseTree } from '../parse-tree.ts';
import {
  columnOf,
  type Entry,
  indentOf,
  isContent,
  KEY,
  type Lines,
  splitBlock,
} from './block-lines.ts';
import { changesNothing, type Edit, fromWritten } from './edit.ts';
import { joinEntries } from './join-entries.ts';
import { matchItems } from './match-items.ts';
import { type Match, matchKeys } from './match-keys.ts';
import { patchNode } from './patch-node.ts';
import { type Habits, reprint } from './reprint.ts';

/** The lines of a map or a list after the edit. Only the entries that it changed are printed anew. */
export function patchLines(lines: Lines, edit: Edit, habits: Habits): Lines {
  const block = splitBlock(lines);
  if (!block) return reprintValue(lines, edit, habits);

  const own = fromWritten(edit, () => treeOf(lines).toJS());
  const keys = block.entries.flatMap(({ key }) => key ?? []);
  const matches = Array.isArray(edit.after) ? matchItems(own) : matchKeys(keys, own);
  const entries = matches.map((match) => {
    const entry = block.entries[match.from ?? -1];
    const patched = entry && patchEntry(entry, match, habits);
    return patched ?? reprintEntry(entry?.lines ?? [], block.column, match, habits);
  });
  return joinEntries(block, matches, entries);
}

export function reprintValue(lines: Lines, edit: Edit, habits: Habits): Lines {
  const part = treeOf(lines);
  part.contents = patchNode(part.contents, edit);
  return reprint(part, columnOf(lines), lines, habits);
}

/** Undefined where its first line must be printed anew. */
function patchEntry({ lines, key }: Entry, match: Match, habits: Habits): Lines | undefined {
  const [first = '', ...rest] = lines;
  const name = match.path.at(-1);
  if (key !== undefined && key !== name) {
    return [first.replace(KEY, (_, indent) => `${indent}${stringify(name).trim()}:`), ...rest];
  }
  if (changesNothing(match)) return lines;

  const opensBelow = !isContent(first.replace(key === undefined ? '-' : KEY, ''));
  const inner = opensBelow ? rest : [first.replace('-', ' '), ...rest];
  if ((key !== undefined && !opensBelow) || !canHold(inner, match.after)) return undefined;
  const patched = patchLines(inner, match, habits);
  return opensBelow ? [first, ...patched] : withDash(patched, indentOf(first));
}

/** Whether the lines are a list and the value is one, or both are maps. Neither is empty. */
function canHold(lines: Lines, value: unknown): boolean {
  const first = lines.find(isContent) ?? '';
  const isList = /^ *(\[|-(\s|$))/.test(first);
  if (Array.isArray(value)) return isList && value.length > 0;
  const hasKeys = isPlainObject(value) && JSON.stringify(value) !== '{}';
  return hasKeys && !isList && (KEY.test(first) || /^ *\{/.test(first));
}

function withDash(lines: Lines, column: number): Lines {
  const at = lines.findIndex(isContent);
  return lines.with(at, `${' '.repeat(column)}-${lines[at]?.slice(column + 1)}`);
}

/** An entry by itself is a map of one key, or a list of one item. A new one has no lines yet. */
function reprintEntry(lines: Lines, column: number, match: Match, habits: Habits): Lines {
  const name = match.path.at(-1);
  const isItem = typeof name === 'number';
  const part = lines.length > 0 ? treeOf(lines) : new Document(isItem ? [] : {});
  const key = isItem ? 0 : name;
  part.set(key, patchNode(part.get(key, true), match));
  return reprint(part, column, lines, habits);
}

function treeOf(lines: Lines): Document {
  return parseTree(`${lines.join('\n')}\n`);
}
