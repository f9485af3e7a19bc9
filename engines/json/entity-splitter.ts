import { requireWithin } from '../../spec/limits/limit-failure.ts';
import { LIMITS } from '../../spec/limits/limits.ts';
import { JsonParser } from './parse.ts';

/**
 * Cuts JSON into the unchanged texts of its entities: the items of an array at the top or under the
 * key `list`, or else the values at the top.
 */
export class EntitySplitter {
  /** Whether there was such an array, perhaps an empty one. */
  hasList = false;
  readonly #name: string;
  readonly #list: string | undefined;
  readonly #parser: JsonParser;
  readonly #found: string[] = [];
  /** The text from the place `#heldFrom` on. */
  #held = '';
  #heldFrom = 0;
  #depth = 0;
  /** The depth of the items, while their array is open. */
  #itemDepth: number | undefined;
  /** Where the entity that is open began, and at what depth. */
  #open: { readonly start: number; readonly depth: number } | undefined;

  constructor(name: string, list?: string) {
    this.#name = name;
    this.#list = list;
    this.#parser = new JsonParser(name, {
      open: (kind, key) => this.#enter(kind, key),
      close: () => this.#leave(),
      scalar: (_text, _key, length) => {
        if (this.#depth !== (this.#itemDepth ?? 0)) return;
        this.#found.push(this.#textFrom(this.#parser.place).slice(0, length));
      },
    });
  }

  /** Gives the entities that end within the piece. */
  write(piece: string): string[] {
    this.#held += piece;
    this.#parser.write(piece);
    const needed = this.#open?.start ?? this.#parser.place;
    this.#held = this.#textFrom(needed);
    this.#heldFrom = needed;
    requireWithin(LIMITS.jsonEntity, this.#held.length, `An entity in ${this.#name}`);
    return this.#found.splice(0);
  }

  end(): string[] {
    this.#parser.end();
    return this.#found.splice(0);
  }

  #enter(kind: 'object' | 'array', key: string | undefined): void {
    const depth = this.#depth++;
    const isList = depth === 0 || (depth === 1 && key !== undefined && key === this.#list);
    if (kind === 'array' && isList && this.#itemDepth === undefined) {
      this.hasList = true;
      this.#itemDepth = this.#depth;
      // What looked like an entity is only wrapped around them.
      this.#open = undefined;
    } else if (depth === (this.#itemDepth ?? 0)) {
      this.#open = { start: this.#parser.place, depth };
    }
  }

  #leave(): void {
    if (this.#depth === this.#itemDepth) this.#itemDepth = undefined;
    if (--this.#depth !== this.#open?.depth) return;
    const { start } = this.#open;
    this.#found.push(this.#textFrom(start).slice(0, this.#parser.place + 1 - start));
    this.#open = undefined;
  }

  #textFrom(place: number): string {
    return this.#held.slice(place - this.#heldFrom);
  }
}
