import { spellField } from '../../expression/spelling.ts';
import { namesIn } from '../../expression/tokens.ts';
import type { SourceField, Spec, TableMapping } from '../../mapping/spec.ts';
import { findByName, sameName } from '../../names/find-by-name.ts';
import { namesOf } from '../../names/named.ts';
import type { Relation, Step, StepOf } from '../relation.ts';
import { catalogueOf, tableBeforeStep } from '../tables.ts';
import { type NameScope, NameScopes, type Traced } from './name-scopes.ts';

/** What a field is to be called, given where its name comes from. */
export type NewName = (name: string, scope: NameScope) => string;

interface Keeping {
  readonly newName: NewName;
  readonly scopes: NameScopes;
  /** The spec whose tables still have the old names. */
  readonly earlier: Spec;
  /** Adds a relation that reads the table through these steps, and gives its name. */
  readonly addRelation: (from: string, steps: readonly Step[]) => string;
}

/** One of the tables of a union. */
interface Part {
  readonly scope: NameScope;
  readonly fields: readonly SourceField[];
}

/**
 * A union puts fields together by name, and an unpivot makes values of their names. Before these,
 * a `derive` step keeps each name that would change, so that the same rows come out.
 */
export function keepingNames(spec: Spec, newName: NewName, traced: Traced | undefined): Spec {
  const earlier = traced?.earlier ?? spec;
  const added: Relation[] = [];
  const addRelation: Keeping['addRelation'] = (from, steps) => {
    const name = freeName(`${from} as it was`, [...(spec.relations ?? []), ...added]);
    added.push({ kind: 'steps', name, from, steps, logic: '', comment: '' });
    return name;
  };
  const keeping = { newName, scopes: new NameScopes(spec, traced), earlier, addRelation };

  const mappings = spec.mappings.map((mapping, at) => {
    const { from, steps } = mapping;
    const owner = earlier.mappings[at] ?? mapping;
    return steps ? { ...mapping, steps: inSteps(owner, from, steps, keeping) } : mapping;
  });
  const relations = (spec.relations ?? []).map((each) =>
    each.kind === 'steps'
      ? { ...each, steps: inSteps(each.name, each.from, each.steps, keeping) }
      : each,
  );
  const all = [...relations, ...added];
  return { ...spec, mappings, relations: all.length > 0 ? all : undefined };
}

function inSteps(
  owner: TableMapping | string,
  from: string,
  steps: readonly Step[],
  keeping: Keeping,
): Step[] {
  const { scopes, earlier, newName } = keeping;
  return steps.flatMap((step, index) => {
    if (step.kind !== 'union' && step.kind !== 'unpivot') return [step];
    const scope = scopes.after(scopes.of(from), steps.slice(0, index));
    if (step.kind === 'union') {
      const fields = tableBeforeStep(earlier, owner, index)?.fields ?? [];
      return inUnion(step, { scope, fields }, keeping);
    }
    const names = step.fields.map((text) =>
      text.startsWith('"') ? (namesIn(text)[0] ?? text) : text,
    );
    return [...stepsThatKeep(names.filter((name) => newName(name, scope) !== name)), step];
  });
}

function inUnion(step: StepOf<'union'>, own: Part, keeping: Keeping): Step[] {
  const { scopes, earlier, newName, addRelation } = keeping;
  const others = step.tables.map((table) => ({
    table,
    scope: scopes.of(table),
    fields: catalogueOf(earlier).rows(table)?.table.fields ?? [],
  }));
  const isSplit = (name: string): boolean => {
    const [first = name, ...rest] = [own, ...others]
      .filter(({ fields }) => findByName(fields, name))
      .map((part) => newName(name, part.scope));
    return rest.some((other) => !sameName(other, first));
  };
  const keptIn = ({ fields }: Part): Step[] => stepsThatKeep(namesOf(fields).filter(isSplit));

  const tables = others.map((part) => {
    const kept = keptIn(part);
    return kept.length > 0 ? addRelation(part.table, kept) : part.table;
  });
  return [...keptIn(own), { ...step, tables }];
}

function stepsThatKeep(names: readonly string[]): Step[] {
  const values = names.map((name) => ({ name, expression: spellField(name) }));
  return values.length > 0 ? [{ kind: 'derive', values }] : [];
}

function freeName(wish: string, taken: readonly Relation[]): string {
  return findByName(taken, wish) ? freeName(`${wish}'`, taken) : wish;
}
