import type { Spec, TableMapping } from '../../mapping/spec.ts';
import { findByName, sameName } from '../../names/find-by-name.ts';
import { PRESET_RELATIONS } from '../omop-presets.ts';
import { expandPreset } from '../presets.ts';
import type { Relation, Step } from '../relation.ts';
import {
  EVENTS,
  GROUP_PREFIX,
  joinAlias,
  ONE_ROW,
  ownerOfMembers,
  TARGET_PREFIX,
  VOCABULARY_PREFIX,
} from '../table-names.ts';
import { madeNames } from './made-names.ts';

// Follows names through steps by their spelling alone. Unlike resolving, that also works while the
// source lacks a field, which is when a refit needs it.

/** A table of the source or of the target. */
export interface StoredTable {
  readonly side: 'source' | 'target';
  readonly table: string;
}

/** A stored field that a name is spelled after. `prefix` is what joins have put before it. */
export interface Namesake extends StoredTable {
  readonly field: string;
  readonly prefix: string;
}

/** None for a name that a step makes. After a union, one for each part. */
export type NameScope = (name: string) => readonly Namesake[];

/** A step of the spec that was just changed. All that comes after it still reads it as it was. */
export interface Traced {
  readonly step: Step;
  readonly was: Step;
  /** The spec before the change. */
  readonly earlier: Spec;
}

/** The names that the traced step gave count as the fields of a source table of this name. */
export const TRACED = '(the traced step)';

const NO_NAMES: NameScope = () => [];
const TRACED_NAMES: NameScope = (field) => [{ side: 'source', table: TRACED, field, prefix: '' }];

export class NameScopes {
  readonly #spec: Spec;
  readonly #traced: Traced | undefined;
  readonly #open = new Set<string>();
  readonly #known = new Map<string, NameScope>();

  constructor(spec: Spec, traced?: Traced) {
    this.#spec = spec;
    this.#traced = traced;
  }

  /** Undefined for a relation, and for what Warren itself provides. */
  stored(name: string): StoredTable | undefined {
    if (findByName(this.#spec.source, name)) return { side: 'source', table: name };
    const isBuiltIn = [ONE_ROW, EVENTS].includes(name) || startsWith(name, VOCABULARY_PREFIX);
    if (isBuiltIn || this.#relationOf(name) || findByName(PRESET_RELATIONS, name)) return undefined;
    if (!startsWith(name, TARGET_PREFIX)) return { side: 'source', table: name };
    return { side: 'target', table: name.slice(TARGET_PREFIX.length) };
  }

  of(name: string): NameScope {
    const stored = this.stored(name);
    if (stored) return (field) => [{ ...stored, field, prefix: '' }];
    const relation = this.#relationOf(name);
    if (relation?.kind !== 'steps' || this.#open.has(relation.name)) return NO_NAMES;
    const known = this.#known.get(name);
    if (known) return known;

    this.#open.add(relation.name);
    const { from, steps } = relation;
    const merge = sameName(relation.name, name)
      ? -1
      : steps.findLastIndex(({ kind }) => kind === 'merge');
    const upTo = (end?: number): NameScope => this.after(this.of(from), steps.slice(0, end));
    const scope = merge < 0 ? upTo() : withPrefixed(upTo(merge), GROUP_PREFIX, upTo(merge + 1));
    this.#open.delete(relation.name);
    this.#known.set(name, scope);
    return scope;
  }

  after(scope: NameScope, steps: readonly Step[]): NameScope {
    return steps.reduce((before, step) => this.#afterStep(before, step), scope);
  }

  /** What a step's own expressions can name. */
  inside(scope: NameScope, step: Step): NameScope {
    if (step.kind !== 'join') return scope;
    const was = this.#asItWas(step);
    if (was?.kind !== 'join') {
      return withPrefixed(scope, `${joinAlias(step)}.`, this.of(step.table));
    }
    return (name) => (startsWith(name, `${joinAlias(was)}.`) ? TRACED_NAMES : scope)(name);
  }

  /** With the fields that the step makes, or the first `count` of them. */
  withMade(scope: NameScope, step: Step, count?: number): NameScope {
    const was = this.#asItWas(step);
    const made = madeNames(was ?? step).slice(0, count);
    const own = was ? TRACED_NAMES : NO_NAMES;
    return (name) => (made.some((each) => sameName(each, name)) ? own : scope)(name);
  }

  /** What the key and the fields of a mapping can name, given what there is after its own steps. */
  inFields(scope: NameScope, mapping: TableMapping): NameScope {
    return this.after(scope, expandPreset({ ...mapping, steps: [] }, undefined).steps ?? []);
  }

  #asItWas(step: Step): Step | undefined {
    return step === this.#traced?.step ? this.#traced.was : undefined;
  }

  #afterStep(scope: NameScope, step: Step): NameScope {
    switch (step.kind) {
      case 'join':
        return step.join === 'semi' || step.join === 'anti' ? scope : this.inside(scope, step);
      case 'union': {
        const parts = [scope, ...step.tables.map((table) => this.of(table))];
        return (name) => parts.flatMap((part) => part(name));
      }
      default:
        return this.withMade(scope, step);
    }
  }

  #relationOf(name: string): Relation | undefined {
    const { relations = [] } = this.#spec;
    return findByName(relations, name) ?? ownerOfMembers(relations, name);
  }
}

function withPrefixed(scope: NameScope, prefix: string, other: NameScope): NameScope {
  return (name) => {
    if (!startsWith(name, prefix)) return scope(name);
    const found = other(name.slice(prefix.length));
    return found.map((each) => ({ ...each, prefix: name.slice(0, prefix.length) + each.prefix }));
  };
}

function startsWith(name: string, prefix: string): boolean {
  return sameName(name.slice(0, prefix.length), prefix);
}
