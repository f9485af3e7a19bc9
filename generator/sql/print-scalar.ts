import type { Aggregate, SqlOperation } from '../../engines/dialects/dialect.ts';
import { indent, printCase } from '../../engines/dialects/layout.ts';
import type { Written } from '../../spec/expression/catalogue/signature.ts';
import { isFunctionName } from '../../spec/expression/functions.ts';
import { SIGNATURES } from '../../spec/expression/operators.ts';
import { requireWithin } from '../../spec/limits/limit-failure.ts';
import { LIMITS } from '../../spec/limits/limits.ts';
import type { Order, Query, Scalar, Window } from '../plan/tree/nodes.ts';
import { CHANGED_ROW } from '../plan/tree/nodes.ts';
import { orderedValue } from '../plan/tree/walk.ts';
import { type Printer, printOwnName } from './printer.ts';

export interface ScalarPrinter extends Printer {
  subquery(query: Query): string;
}

type Call = Scalar & { kind: 'call' };

/** The operators that print without brackets of their own, from the loosest. */
const PRECEDENCE: readonly (readonly SqlOperation[])[] = [
  ['or'],
  ['and'],
  ['not'],
  [
    ...(['=', '<>', '<', '<=', '>', '>=', 'like', 'not like', 'in', 'not in', 'between'] as const),
    ...(['is null', 'is not null', 'is not true'] as const),
  ],
];
const CONDITIONS: readonly SqlOperation[] = [...PRECEDENCE.flat(), 'regexp_like', 'is json'];
const OF_CONDITIONS: readonly SqlOperation[] = ['and', 'or', 'not', 'is not true'];
/** Each dialect spells these anew, so it gets them as they were written. */
const UNQUOTED: readonly (Written | undefined)[] = ['pattern', 'replacement', 'JSON path'];

const FRAMES = {
  'up to this row': 'rows between unbounded preceding and current row',
  'before this row': 'rows between unbounded preceding and 1 preceding',
  whole: 'rows between unbounded preceding and unbounded following',
};

/** For a place that takes a value. */
export function printScalar(value: Scalar, printer: ScalarPrinter): string {
  const sql = printBare(value, printer);
  if (printer.dialect.queries.hasBooleans || !isCondition(value)) return sql;
  return printCase([
    [sql, '1'],
    [`not (${sql})`, '0'],
  ]);
}

/** For a place that takes a condition. */
export function printCondition(value: Scalar, printer: ScalarPrinter): string {
  const sql = printBare(value, printer);
  return printer.dialect.queries.hasBooleans || isCondition(value) ? sql : `(${sql} = 1)`;
}

/** A constant orders nothing, and most databases refuse it or take it for a column's place. */
export function printOrder(orderBy: readonly Order[], printer: ScalarPrinter): string | undefined {
  const terms = orderBy
    .filter((each) => !['literal', 'null'].includes(orderedValue(each).kind))
    .flatMap((each) =>
      printer.dialect.queries.order(
        printScalar(orderedValue(each), printer),
        each.kind === 'descending' ? ' desc' : '',
      ),
    );
  return terms.length > 0 ? `order by ${[...new Set(terms)].join(', ')}` : undefined;
}

function isCondition(value: Scalar): boolean {
  return value.kind === 'call' && CONDITIONS.includes(value.name);
}

/** Some templates have an argument twice, so SQL can double with each level. */
function printBare(value: Scalar, printer: ScalarPrinter): string {
  const sql = printByKind(value, printer);
  if (value.kind !== 'subquery') requireWithin(LIMITS.expressionSql, sql.length, 'An expression');
  return sql;
}

function printByKind(value: Scalar, printer: ScalarPrinter): string {
  const { dialect } = printer;
  const print = (each: Scalar): string => printScalar(each, printer);
  switch (value.kind) {
    case 'column':
      if (printer.changed && value.of === CHANGED_ROW) {
        return `${printOwnName(printer.changed, printer)}.${dialect.identifier(value.name)}`;
      }
      return [...(value.of ? [value.of] : []), value.name].map(dialect.identifier).join('.');
    case 'null':
      return value.type ? dialect.cast('null', value.type) : 'null';
    case 'literal': {
      const sql = dialect.literal(value.value, value.type);
      return value.parameter ? `${sql} /* ${value.parameter.replace(/[^\w ]/g, '_')} */` : sql;
    }
    case 'call':
      return printCall(value, printer);
    case 'case':
      return printCase(
        value.branches.map(({ when, result }) => [printCondition(when, printer), print(result)]),
        value.otherwise && print(value.otherwise),
      );
    case 'convert':
      return dialect.convert(print(value.value), value);
    case 'row-number':
      return `row_number()${printOver(value, printer, '')}`;
    case 'window':
      return printWindow(value, printer);
    case 'subquery':
      return `(\n${indent(printer.subquery(value.query))}\n)`;
  }
}

function printCall({ name, args }: Call, printer: ScalarPrinter): string {
  const { aggregates, templates } = printer.dialect;
  const written = isFunctionName(name) ? SIGNATURES[name].written : undefined;
  const operands = args.map((arg, index) => {
    if (arg.kind === 'literal' && UNQUOTED.includes(written?.[index])) return arg.value;
    const sql = (OF_CONDITIONS.includes(name) ? printCondition : printScalar)(arg, printer);
    return needsBrackets(arg, name) ? `(${sql})` : sql;
  });
  return isAggregate(name, printer)
    ? aggregates[name](operands[0] ?? '*', '')
    : templates[name](...operands);
}

function printWindow(window: Scalar & { kind: 'window' }, printer: ScalarPrinter): string {
  const { name, frame = 'whole' } = window;
  const args = window.args.map((arg) => printScalar(arg, printer));
  if (!isAggregate(name, printer)) {
    const over = printOver(window, printer, name.endsWith('_value') ? FRAMES[frame] : '');
    return `${name}(${args.join(', ')})${over}`;
  }
  const over =
    frame === 'whole'
      ? printOver({ ...window, orderBy: [] }, printer)
      : printOver(window, printer, FRAMES[frame]);
  return printer.dialect.aggregates[name](args[0] ?? '*', over);
}

/** With a `frame`, even an empty one, the window has an order. */
function printOver(window: Window, printer: ScalarPrinter, frame?: string): string {
  const partition = window.partitionBy.map((each) => printScalar(each, printer)).join(', ');
  const { anyOrder } = printer.dialect.queries;
  const order = printOrder(window.orderBy, printer) ?? (anyOrder && `order by ${anyOrder}`);
  const parts = [partition && `partition by ${partition}`, frame !== undefined && order, frame];
  return ` over (${parts.filter(Boolean).join(' ')})`;
}

function isAggregate(name: string, { dialect }: Printer): name is Aggregate {
  return Object.hasOwn(dialect.aggregates, name);
}

function needsBrackets(operand: Scalar, operation: SqlOperation): boolean {
  if (operand.kind !== 'call') return false;
  const level = (name: SqlOperation): number => PRECEDENCE.findIndex((ops) => ops.includes(name));
  const [inner, outer] = [level(operand.name), level(operation)];
  return inner >= 0 && inner <= outer;
}
