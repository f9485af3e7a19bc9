import { requireWithin } from '../../spec/limits/limit-failure.ts';
import { LIMITS } from '../../spec/limits/limits.ts';
import { looksLikeData } from '../files/data-names.ts';
import { ownCopy } from '../own-copy.ts';
import { hasDataKeys, moveDataKeys } from './data-keys.ts';
import type { JsonVisitor } from './parse.ts';
import { emptyShape, merged, type Shape } from './shape.ts';

const JUDGE_EVERY_KEYS = 1000;
const MOST_KEYS = 20_000;

/** The first pass over a file. `finish` gives the shape of its records. */
export function survey(): JsonVisitor & { finish(): Shape } {
  const top = emptyShape();
  const open: { shape: Shape; isEmptyObject: boolean }[] = [];
  const keyedByData = new WeakSet<Shape>();
  let paths = 0;

  function shapeUnder(parent: Shape, key: string): Shape {
    const known = parent.fields.get(key);
    if (known) return known;
    if (keyedByData.has(parent) || looksLikeData(key)) {
      parent.entries ??= emptyShape();
      return parent.entries;
    }
    // An object with a key for each patient must not fill the memory before it is judged.
    const { size } = parent.fields;
    if (size > 0 && size % JUDGE_EVERY_KEYS === 0 && isKeyedByData(parent)) {
      moveDataKeys(parent);
      keyedByData.add(parent);
      return shapeUnder(parent, key);
    }
    requireWithin(LIMITS.jsonPaths, ++paths);
    const shape = emptyShape();
    parent.fields.set(ownCopy(key), shape);
    return shape;
  }

  function meet(key: string | undefined): Shape {
    const parent = open.at(-1);
    let shape = top;
    if (parent && key === undefined) {
      parent.shape.items ??= emptyShape();
      shape = parent.shape.items;
    } else if (parent && key !== undefined) {
      if (parent.isEmptyObject) parent.shape.objects++;
      parent.isEmptyObject = false;
      shape = shapeUnder(parent.shape, key);
    }
    shape.count++;
    return shape;
  }

  return {
    open: (kind, key) => void open.push({ shape: meet(key), isEmptyObject: kind === 'object' }),
    close(): void {
      const closed = open.pop();
      if (closed?.isEmptyObject) closed.shape.emptyObjects++;
    },
    scalar(text, key): void {
      meet(key).scalars += Number(text !== null);
    },
    finish(): Shape {
      top.items ??= emptyShape();
      return settled(top).items ?? top;
    },
  };
}

/** Within its first object, a wide table cannot yet be told from a list of values by their keys. */
function isKeyedByData(shape: Shape): boolean {
  if (shape.fields.size >= MOST_KEYS) return true;
  const holdsRecords = [...shape.fields.values()].every((it) => it.objects > 0 || it.items);
  return (shape.objects > 1 || holdsRecords) && hasDataKeys(shape);
}

function settled(shape: Shape): Shape {
  // Where a path has an array in some records, a lone value in others is an array of one.
  if (shape.items) {
    const { items, ...lone } = shape;
    const all = merged(items, { ...lone, count: lone.scalars + lone.emptyObjects + lone.objects });
    return { ...emptyShape(), count: shape.count, items: settled(all) };
  }
  if (hasDataKeys(shape)) moveDataKeys(shape);
  return {
    ...shape,
    fields: new Map([...shape.fields].map(([key, field]) => [key, settled(field)])),
    entries: shape.entries && settled(shape.entries),
  };
}
