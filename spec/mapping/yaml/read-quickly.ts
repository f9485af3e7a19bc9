import {
  eventsToAst,
  FAILSAFE_SCHEMA,
  type Node,
  type NodeBase,
  parseEvents,
  SCALAR_STYLE,
} from 'js-yaml';
import type { Spec } from '../spec.ts';
import { fromFile } from './from-file.ts';
import { type Scalar, specFileSchema } from './spec-file.ts';

/**
 * Reads a faultless spec in a fraction of the time that `readDocument` takes, by keeping neither
 * comments nor positions. Undefined for a mistake, and for anchors, tags and directives.
 */
export function readQuickly(yaml: string): Spec | undefined {
  const file = specFileSchema.safeParse(contentIfPlain(yaml));
  if (!file.success) return undefined;
  const { spec, issues } = fromFile(file.data);
  return issues.length === 0 ? spec : undefined;
}

function contentIfPlain(source: string): unknown {
  // The two libraries differ on tabs in indentation, and `readDocument` must be able to follow.
  if (/^ *\t/m.test(source)) return undefined;
  try {
    const [only, ...others] = eventsToAst(parseEvents(source, {}), {
      source,
      schema: FAILSAFE_SCHEMA,
    });
    const isPlain = others.length === 0 && only?.directives.length === 0;
    return isPlain && only.contents ? contentOf(only.contents) : undefined;
  } catch {
    return undefined;
  }
}

function contentOf(node: Node): unknown {
  if (node.kind === 'alias' || isMarked(node)) throw new Error('Not plain');
  if (node.kind === 'sequence') return node.items.map(contentOf);
  if (node.kind === 'scalar')
    return node.style === SCALAR_STYLE.PLAIN ? unquoted(node.value) : node.value;

  const pairs = new Map<string, unknown>();
  for (const { key, value } of node.items) {
    if (key.kind !== 'scalar' || isMarked(key) || pairs.has(key.value))
      throw new Error('Not plain');
    pairs.set(key.value, contentOf(value));
  }
  return Object.fromEntries(pairs);
}

function isMarked({ tagged, anchor }: NodeBase): boolean {
  return tagged || anchor !== undefined;
}

/** As in `readDocument`, a number or a truth value is one only where that keeps its spelling. */
function unquoted(text: string): Scalar | null {
  if (/^(|~|null|Null|NULL)$/.test(text)) return null;
  if (text === 'true' || text === 'false') return text === 'true';
  const number = Number(text);
  return Number.isFinite(number) && String(number) === text ? number : text;
}
