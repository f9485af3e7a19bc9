import { isPlainName } from '../../expression/tokens.ts';
import { findByName, sameName } from '../../names/find-by-name.ts';
import { madeNames } from '../../relations/names/made-names.ts';
import { TRACED } from '../../relations/names/name-scopes.ts';
import { renameStored } from '../../relations/names/rename-stored.ts';
import type { Step } from '../../relations/relation.ts';
import { joinAlias } from '../../relations/table-names.ts';
import { catalogueOf } from '../../relations/tables.ts';
import type { Spec } from '../spec.ts';

/**
 * `spec` has the steps `after` where `earlier` has `before`. Where that gave a step's new field or a join
 * another name, whatever reads it follows, but for raw SQL.
 */
export function followRenames(
  earlier: Spec,
  spec: Spec,
  before: readonly Step[] = [],
  after: readonly Step[] = [],
): Spec {
  const [step, second] = after.filter((each, at) => each !== before[at]);
  const was = step && before[after.indexOf(step)];
  if (!step || !was || second || before.length !== after.length) return spec;
  const newName = renaming(was, step, earlier);
  if (!newName) return spec;
  const field = (table: string, name: string): string => (table === TRACED ? newName(name) : name);
  return renameStored(spec, 'source', { table: (name) => name, field }, { step, was, earlier })
    .spec;
}

function renaming(was: Step, step: Step, spec: Spec): ((name: string) => string) | undefined {
  if (was.kind === 'join' && step.kind === 'join') {
    const [old, alias] = [joinAlias(was), joinAlias(step)];
    if (was.table !== step.table || old === alias) return undefined;
    const fields = catalogueOf(spec).rows(step.table)?.table.fields ?? [];
    // A whole expression is offered as a name too, since a lone name needs no quotes.
    const isField = (name: string): boolean =>
      isPlainName(name) || !!findByName(fields, name.slice(old.length + 1));
    return (name) => (isField(name) ? alias + name.slice(old.length) : name);
  }
  const [old, names] = [madeNames(was), madeNames(step)];
  if (old.length !== names.length || old.every((name, at) => name === names[at])) return undefined;
  return (name) => names[old.findIndex((each) => sameName(each, name))] ?? name;
}
