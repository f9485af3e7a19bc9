import { renameInExpression, spellField } from '../../expression/spelling.ts';
import { namesIn } from '../../expression/tokens.ts';
import type { Renames } from '../../mapping/refit/renames.ts';
import type { Spec } from '../../mapping/spec.ts';
import { findByName, sameName } from '../../names/find-by-name.ts';
import type { Relation, Step } from '../relation.ts';
import { TARGET_PREFIX } from '../table-names.ts';
import { catalogueOf, tableBeforeStep } from '../tables.ts';
import { type NameScope, NameScopes, type StoredTable, type Traced } from './name-scopes.ts';
import { type Rewriter, rewriteNames } from './rewrite-names.ts';

type NewName = (name: string, scope: NameScope) => string;

/**
 * Renames the tables and fields of one side wherever rows are read from them, also through joins
 * and relations. A mapping's own `from` is left to the caller, as its id may follow it.
 */
export function renameStored(
  spec: Spec,
  side: StoredTable['side'],
  renames: Renames,
  traced?: Traced,
): { spec: Spec; table: (name: string) => string } {
  const newName: NewName = (name, scope) => {
    const spellings = scope(name).map((each) =>
      each.side === side ? each.prefix + renames.field(each.table, each.field) : name,
    );
    return spellings.find((each) => each !== name) ?? name;
  };
  const prepared = keepingNames(spec, newName, traced);
  const scopes = new NameScopes(prepared, traced);
  const table = (name: string): string => {
    const stored = scopes.stored(name);
    if (stored?.side !== side) return name;
    const renamed = renames.table(stored.table);
    if (renamed === stored.table) return name;
    return side === 'target' ? TARGET_PREFIX + renamed : renamed;
  };
  const rewriter: Rewriter = {
    table: (name, { role }) => (role === 'from' ? name : table(name)),
    field: newName,
    expression: (expression, scope) =>
      [...new Set([expression.trim(), ...namesIn(expression)])].reduce(
        (text, name) => renameInExpression(text, name, newName(name, scope)),
        expression,
      ),
  };
  return { spec: rewriteNames(prepared, rewriter, scopes), table };
}

/**
 * A union puts fields together by name, and an unpivot makes values of their names. Before these,
 * a `derive` step keeps each name that would change, so that the same rows come out.
 */
function keepingNames(spec: Spec, newName: NewName, traced: Traced | undefined): Spec {
  const scopes = new NameScopes(spec, traced);
  const earlier = traced?.earlier ?? spec;
  const added: Relation[] = [];
  const keeping = (names: readonly string[]): Step[] =>
    names.length > 0
      ? [{ kind: 'derive', values: names.map((name) => ({ name, expression: spellField(name) })) }]
      : [];

  const inSteps = (
    owner: Parameters<typeof tableBeforeStep>[1],
    from: string,
    steps: readonly Step[],
  ): Step[] =>
    steps.flatMap((step, index) => {
      if (step.kind !== 'union' && step.kind !== 'unpivot') return [step];
      const scope = scopes.after(scopes.of(from), steps.slice(0, index));
      if (step.kind === 'unpivot') {
        const names = step.fields.map((text) =>
          text.startsWith('"') ? (namesIn(text)[0] ?? text) : text,
        );
        return [...keeping(names.filter((name) => newName(name, scope) !== name)), step];
      }
      const parts = [
        { scope, fields: tableBeforeStep(earlier, owner, index)?.fields ?? [] },
        ...step.tables.map((name) => ({
          scope: scopes.of(name),
          fields: catalogueOf(earlier).rows(name)?.table.fields ?? [],
        })),
      ];
      const isSplit = (name: string): boolean => {
        const [first = name, ...others] = parts
          .filter(({ fields }) => findByName(fields, name))
          .map((part) => newName(name, part.scope));
        return others.some((other) => !sameName(other, first));
      };
      const [own = [], ...others] = parts.map(({ fields }) =>
        keeping(fields.map(({ name }) => name).filter(isSplit)),
      );
      const tables = step.tables.map((table, at) => {
        const kept = others[at] ?? [];
        if (kept.length === 0) return table;
        const name = freeName(`${table} as it was`, [...(spec.relations ?? []), ...added]);
        added.push({ kind: 'steps', name, from: table, steps: kept, logic: '', comment: '' });
        return name;
      });
      return [...own, { ...step, tables }];
    });

  const mappings = spec.mappings.map((mapping, at) => {
    const owner = earlier.mappings[at] ?? mapping;
    return mapping.steps
      ? { ...mapping, steps: inSteps(owner, mapping.from, mapping.steps) }
      : mapping;
  });
  const relations = (spec.relations ?? []).map((each) =>
    each.kind === 'steps' ? { ...each, steps: inSteps(each.name, each.from, each.steps) } : each,
  );
  const all = [...relations, ...added];
  return { ...spec, mappings, relations: all.length > 0 ? all : undefined };
}

function freeName(wish: string, taken: readonly Relation[]): string {
  return findByName(taken, wish) ? freeName(`${wish}'`, taken) : wish;
}
