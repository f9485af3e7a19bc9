import { asCondition } from '../../expression/convert.ts';
import { ExpressionError } from '../../expression/syntax.ts';
import { type FieldFacts, nodesOf, type Typed } from '../../expression/typed.ts';
import { declaredType } from '../../expression/value-type.ts';
import type { Problem } from '../../mapping/check/problem.ts';
import { typedExpression } from '../../mapping/resolve/typed-expression.ts';
import { findByName } from '../../names/find-by-name.ts';
import type { TargetField, TargetModel, TargetTable } from '../../target/target-model.ts';
import { fieldError, tableError } from '../check/model-problem.ts';
import { isMart, kindPhrase } from '../model-settings.ts';
import { type FieldPath, findPath, type Hop, routeOf } from './field-path.ts';
import { martFieldFault } from './mart-field-fault.ts';

/** An aggregate or a cohort: the rows of `origin` that meet `where`, grouped. */
export interface Mart {
  readonly table: TargetTable;
  readonly origin: TargetTable;
  readonly model: TargetModel;
  readonly fields: readonly MartField[];
  readonly where?: Typed;
  /** Every field that is read, by the name that `of` or `where` gives it. */
  readonly paths: ReadonlyMap<string, FieldPath>;
  /** Of each bridge that the paths cross. */
  readonly weights: readonly FieldPath[];
  readonly problems: readonly Problem[];
}

export interface MartField {
  readonly field: TargetField;
  /** A count of rows has none. */
  readonly path?: FieldPath;
}

/** Undefined for another kind of table, and where `of` names no table. */
export function resolveMart(table: TargetTable, model: TargetModel): Mart | undefined {
  const origin = isMart(table) ? findByName(model.tables, table.of ?? '') : undefined;
  if (!origin) return undefined;
  const problems: Problem[] = [];
  const paths = new Map<string, FieldPath>();
  const find = (name: string): FieldPath | string => {
    const path = findPath(name, origin, model);
    if (typeof path !== 'string') paths.set(name, path);
    return path;
  };

  const fields = table.fields.flatMap((field): MartField[] => {
    if (field.measure === 'count' && !field.of) return [{ field }];
    const path = find(field.of ?? field.name);
    if (typeof path !== 'string') return [{ field, path }];
    problems.push(fieldError(table, field, field.of ? path : `${path} Name it with "of".`));
    return [];
  });
  const where = readCondition(table, find, problems);
  const weights = weightsOf([...paths.values()]);
  for (const each of fields) {
    const fault = martFieldFault(each, weights.length > 0);
    if (fault) problems.push(fieldError(table, each.field, fault));
  }
  if (origin !== table && isMart(origin) && (origin.kind === 'cohort' || table.kind !== 'cohort')) {
    const message = `It is made from ${origin.name}, which is ${kindPhrase(origin.kind)}. Make it from ${origin.of ?? 'a fact'}.`;
    problems.push(tableError(table, message));
  }
  return { table, origin, model, fields, where, paths, weights, problems };
}

function readCondition(
  table: TargetTable,
  find: (name: string) => FieldPath | string,
  problems: Problem[],
): Typed | undefined {
  const text = table.where;
  if (text === undefined) return undefined;
  try {
    const typed = typedExpression(text, {
      findField(name, span): FieldFacts {
        const path = find(name);
        if (typeof path === 'string') throw new ExpressionError(path, span);
        const type = declaredType(path.field.type);
        return { name, storedAs: type, holds: type, isKnownText: type === 'text' };
      },
    });
    const where = asCondition(typed);
    const reading = nodesOf(where).find(readsText);
    if (!reading) return where;
    throw new ExpressionError(
      'It reads text as another type, and could not reject a row where that fails. Read the value in a mapping, into a field of its own.',
      reading,
    );
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    const within = { part: 'where', text, start: error.span.start, end: error.span.end } as const;
    problems.push({ ...tableError(table, `In its "where": ${error.message}`), within });
    return undefined;
  }
}

/** PostgreSQL also does this in temporary routines, which a view would not outlast. */
function readsText(node: Typed): boolean {
  if (node.kind === 'call') return node.name.startsWith('json_');
  return node.kind === 'convert' && node.value.type === 'text' && node.type !== 'text';
}

function weightsOf(paths: readonly FieldPath[]): FieldPath[] {
  const weights = new Map<string, FieldPath>();
  const routes = paths.flatMap(({ hops }) => hops.map((_, at): Hop[] => hops.slice(0, at + 1)));
  for (const hops of routes) {
    const field = hops.at(-1)?.table.fields.find(({ role }) => role === 'weight');
    if (field) weights.set(routeOf(hops), { hops, field });
  }
  return [...weights.values()];
}

/** Its origin, and then the tables that its paths lead to. */
export function tablesRead({ origin, paths }: Mart): TargetTable[] {
  const joined = [...paths.values()].flatMap(({ hops }) => hops.map(({ table }) => table));
  return [...new Set([origin, ...joined])];
}
