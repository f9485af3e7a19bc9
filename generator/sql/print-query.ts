import type { PrintedMatching, PrintedQuery } from '../../engines/dialects/commands.ts';
import { indent, printList } from '../../engines/dialects/layout.ts';
import type { Clause } from '../../engines/dialects/query-syntax.ts';
import { TEXT } from '../../spec/target/field-type.ts';
import { nameGiver } from '../plan/names.ts';
import type {
  Column,
  Input,
  Join,
  Matching,
  Query,
  Scalar,
  Select,
  TableName,
} from '../plan/tree/nodes.ts';
import { printCondition, printOrder, printScalar, type ScalarPrinter } from './print-scalar.ts';
import { type Printer, printComment, printOwnName, printTableName } from './printer.ts';

/** A place within a statement's query. */
interface Scope extends Printer {
  /** The steps that belong in the statement's own `with`, as they are printed. */
  readonly steps: string[];
  readonly newStepName: (wish: string) => string;
  /** What the steps in reach are called there. */
  readonly stepNames: ReadonlyMap<string, string>;
  readonly isNested: boolean;
}

export function printQuery(query: Query, printer: Printer): string {
  const { steps, result } = printParts(query, outermost(printer));
  return steps + result;
}

/** Of a query that fills a table. */
export function printQueryParts(query: Query, printer: Printer): PrintedQuery {
  const isNested = printer.dialect.queries.storesUnordered ?? false;
  return printParts(query, { ...outermost(printer), isNested });
}

function printParts(query: Query, scope: Scope): PrintedQuery {
  const result = printIn(scope, query);
  return { steps: withClause(scope.steps), result };
}

export function printWhere(condition: Scalar, printer: Printer): string {
  return printCondition(condition, forScalars(outermost(printer)));
}

/** What a statement that changes rows is made of. Any `with` in them comes first, in `steps`. */
export function printMatching(
  { table, from, on, set = [] }: Matching & { readonly set?: readonly Column[] },
  printer: Printer,
): PrintedMatching {
  const scope = { ...outermost(printer), changed: table, isNested: true };
  const parts = {
    table: printTableName(table, printer),
    name: printOwnName(table, printer),
    from: printInput(from, scope),
    on: printCondition(on, forScalars(scope)),
    set: set.map(({ name, value }) => ({
      column: printer.dialect.identifier(name),
      value: printScalar(value, forScalars(scope)),
    })),
  };
  return { ...parts, steps: withClause(scope.steps) };
}

function outermost(printer: Printer): Scope {
  return { ...printer, steps: [], newStepName: nameGiver(), stepNames: new Map(), isNested: false };
}

function withClause(steps: readonly string[]): string {
  return steps.length > 0 ? `with ${steps.join(',\n')}\n` : '';
}

function forScalars(scope: Scope): ScalarPrinter {
  return { ...scope, subquery: (query) => printIn({ ...scope, isNested: true }, query) };
}

function printIn(scope: Scope, query: Query): string {
  switch (query.kind) {
    case 'select':
      return printSelect(query, scope);
    case 'raw':
      return query.parts
        .map((part) => (typeof part === 'string' ? part : printTable(part, scope)))
        .join('');
    case 'union':
      return query.parts
        .map((part) => printSelect(part, { ...scope, isNested: true }))
        .join('\nunion all\n');
    case 'with':
      return printWith(query, scope);
  }
}

function printWith({ steps, result }: Query & { kind: 'with' }, scope: Scope): string {
  const { queries, identifier } = scope.dialect;
  const staysHere = scope.isNested && queries.nestsWith;
  const printed = staysHere ? [] : scope.steps;
  const stepNames = new Map(scope.stepNames);
  for (const { name, query } of steps) {
    const inner = { ...scope, stepNames, isNested: true };
    const derives = query.kind === 'select' && query.keepsAll && query.columns.length > 0;
    const sql = derives ? printSelect(query, inner, queries.fence) : printIn(inner, query);
    const own = staysHere ? name : scope.newStepName(name);
    stepNames.set(name, own);
    printed.push(`${identifier(own)} as (\n${indent(sql)}\n)`);
  }
  const sql = printIn({ ...scope, stepNames }, result);
  if (!staysHere) return sql;
  // One `with` cannot follow another.
  return withClause(printed) + (result.kind === 'with' ? `select * from (${sql}) _result` : sql);
}

function printSelect(select: Select, scope: Scope, fence?: Clause): string {
  const { queries } = scope.dialect;
  const printer = forScalars(scope);
  const columns = select.columns.map((column) => printColumn(column, printer));
  const unnested = printUnnest(select, scope);
  columns.push(...(unnested?.columns ?? []));
  const list = printList(select.keepsAll ? [printStar(select, scope), ...columns] : columns);
  const limit = select.limit === undefined ? fence : queries.limit(select.limit);
  const word = ['select', select.distinct && 'distinct', limit?.before].filter(Boolean).join(' ');

  const isTest = ({ kind }: Join): boolean => kind === 'semi' || kind === 'anti';
  const joins = select.joins ?? [];
  const from = unnested?.from ?? (select.from ? printInput(select.from, scope) : queries.oneRow);
  const tests = joins.filter(isTest).map((join) => printJoin(join, scope));
  const where = select.where && printCondition(select.where, printer);
  const conditions = where ? [tests.length > 0 ? `(${where})` : where, ...tests] : tests;
  const groups = select.groupBy?.map((value) => printScalar(value, printer)).join(', ');
  const clauses = [
    list.startsWith('\n') ? `${word}${list.trimEnd()}` : `${word} ${list}`,
    from && `from ${from}`,
    ...joins.filter((join) => !isTest(join)).map((join) => printJoin(join, scope)),
    conditions.length > 0 && `where ${conditions.join('\n  and ')}`,
    groups && `group by ${groups}`,
    select.having && `having ${printCondition(select.having, printer)}`,
    (!scope.isNested || select.limit !== undefined) && printOrder(select.orderBy ?? [], printer),
    limit?.after,
  ];
  return clauses.filter(Boolean).join('\n');
}

function printStar({ from, joins, unnest }: Select, scope: Scope): string {
  const isQualified = joins?.length || unnest || scope.dialect.queries.qualifiesStar;
  return from && isQualified ? `${printInputName(from, scope)}.*` : '*';
}

function printInputName(input: Input, scope: Scope): string {
  const { identifier } = scope.dialect;
  if (!('table' in input)) return identifier(input.as);
  return input.as ? identifier(input.as) : printOwnName(input.table, scope);
}

function printUnnest(
  { from, unnest }: Select,
  scope: Scope,
): { from: string; columns: string[] } | undefined {
  if (!from || !unnest) return undefined;
  const { dialect } = scope;
  const printed = dialect.unnest({
    rows: printInput(from, scope),
    name: printInputName(from, scope),
    json: printScalar(unnest.json, forScalars(scope)),
    isObject: unnest.isObject,
  });
  const columns = (['place', 'item'] as const).map(
    (each) => `${printed[each]} as ${dialect.identifier(unnest[each])}`,
  );
  return { from: printed.from, columns };
}

function printJoin(join: Join, scope: Scope): string {
  const input = printInput(join.input, scope);
  if (join.kind === 'cross') return `cross join ${input}`;
  const on = printCondition(join.on, forScalars(scope));
  if (join.kind === 'inner' || join.kind === 'left') {
    return `${join.kind} join ${input}\n  on ${on}`;
  }
  const exists = `exists (\n${indent(`select 1\nfrom ${input}\nwhere ${on}`)}\n)`;
  return join.kind === 'anti' ? `not ${exists}` : exists;
}

function printColumn({ name, value, comment }: Column, printer: ScalarPrinter): string {
  const keepsName = value.kind === 'column' && value.name === name;
  const alias = keepsName ? '' : ` as ${printer.dialect.identifier(name)}`;
  return printComment(comment, printer.dialect) + printTyped(value, printer) + alias;
}

function printTyped(value: Scalar, printer: ScalarPrinter): string {
  const { cast, queries } = printer.dialect;
  const sql = printScalar(value, printer);
  const isWrittenText = value.kind === 'literal' && value.type === 'text';
  return isWrittenText && queries.castsWrittenText ? cast(sql, TEXT) : sql;
}

function printInput(input: Input, scope: Scope): string {
  const { identifier, queries } = scope.dialect;
  const named = (sql: string, name: string): string => sql + queries.alias + identifier(name);
  if ('table' in input) {
    const { table, as } = input;
    const sql = printTable(table, scope);
    const isRenamed = sql !== printTableName(table, scope);
    return as || isRenamed ? named(sql, as ?? table.name) : sql;
  }
  if ('foreign' in input) return named(input.foreign, input.as);
  const printer = forScalars(scope);
  if ('query' in input) return named(`(\n${indent(printer.subquery(input.query))}\n)`, input.as);
  const rows = input.rows.map((row) => row.map((value) => printTyped(value, printer)));
  return queries.rows(rows, input.columns.map(identifier), identifier(input.as));
}

function printTable(table: TableName, scope: Scope): string {
  if (table.area) return printTableName(table, scope);
  const step = scope.stepNames.get(table.name);
  const stored = scope.storedSteps?.find(({ name }) => name === table.name)?.table;
  return printTableName(step ? { name: step } : (stored ?? table), scope);
}
