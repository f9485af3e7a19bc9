import { renameInExpression } from '../../expression/spelling.ts';
import { namesIn } from '../../expression/tokens.ts';
import type { Renames } from '../../mapping/refit/renames.ts';
import type { Spec } from '../../mapping/spec.ts';
import { TARGET_PREFIX } from '../table-names.ts';
import { keepingNames, type NewName } from './keep-names.ts';
import { NameScopes, type StoredTable, type Traced } from './name-scopes.ts';
import { type Rewriter, rewriteNames } from './rewrite-names.ts';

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
