import { Failure } from '../failure.ts';
import { requireWithin } from '../limits/limit-failure.ts';
import { LIMITS } from '../limits/limits.ts';

export type JavaObject = Readonly<Record<string, unknown>>;

/** Profile values and concept hints make up most of a file, and nothing refers into them. */
const UNREAD_KEYS = new Set(['valueCounts', 'conceptIdHints']);

/** Reads Java objects as json-io writes them: each where it is first met, and `@ref` after that. */
export class ObjectGraph {
  readonly #byId = new Map<unknown, JavaObject>();
  // An object can be referred to any number of times, so a small file can describe a vast project.
  #itemsRead = 0;
  #textRead = 0;

  constructor(root: unknown) {
    const waiting = [root];
    for (let node = waiting.pop(); node !== undefined; node = waiting.pop()) {
      if (!isObject(node)) continue;
      if ('@id' in node) this.#byId.set(node['@id'], node);
      for (const [key, child] of Object.entries(node)) {
        if (isObject(child) && !UNREAD_KEYS.has(key)) waiting.push(child);
      }
    }
  }

  /** Undefined for Java's null. */
  object(value: unknown): JavaObject | undefined {
    if (!isObject(value)) return undefined;
    if (!('@ref' in value)) return value;
    const object = this.#byId.get(value['@ref']);
    if (!object) throw new Failure('it refers to an object that it does not hold');
    return object;
  }

  text(value: unknown): string {
    if (isObject(value)) throw new Failure('it has something else where text belongs');
    const text = String(value ?? '');
    this.#textRead += text.length;
    requireWithin(LIMITS.spec, this.#textRead, 'The imported spec');
    return text;
  }

  list(value: unknown): JavaObject[] {
    const list = this.object(value);
    const items = Array.isArray(list) ? list : list?.['@items'];
    return this.#array(items)
      .map((item) => this.object(item))
      .filter((item) => item !== undefined);
  }

  entries(value: unknown): (readonly [key: JavaObject | undefined, value: unknown])[] {
    const map = this.object(value);
    const values = this.#array(map?.['@items']);
    return this.#array(map?.['@keys']).map((key, index) => [this.object(key), values[index]]);
  }

  #array(value: unknown): readonly unknown[] {
    if (value === undefined || value === null) return [];
    if (!Array.isArray(value)) throw new Failure('it has something else where a list belongs');
    this.#itemsRead += value.length;
    requireWithin(LIMITS.riahItems, this.#itemsRead);
    return value;
  }
}

function isObject(value: unknown): value is JavaObject {
  return typeof value === 'object' && value !== null;
}
