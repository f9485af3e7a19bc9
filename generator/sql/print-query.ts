import type { SqlOperation } from '../../engines/dialects/dialect.ts';
import { widestFieldType } from '../../spec/expression/value-type.ts';
import type { Column, Input, Query, Scalar, Select } from '../plan/plan.ts';
import { indent, type Printer, printComment, printTableName } from './printer.ts';

const LONGEST_ONE_LINER = 80;

/** The operators that print without brackets of their own, from the loosest. */
const PRECEDENCE: readonly (readonly SqlOperation[])[] = [
  ['or'],
  ['and'],
  ['not'],
  [
    ...(['=', '<>', '<', '<=', '>', '>=', 'like', 'not like', 'in', 'not in', 'between'] as const),
    ...(['is null', 'is not null', 'is not true'] as const),
  ],
  ['||'],
];

export function printQuery(query: Query, printer: Printer): string {
  switch (query.kind) {
    case 'select':
      return printSelect(query, printer);
    case 'union':
      return query.parts.map((part) => printSelect(part, printer)).join('\nunion all\n');
    case 'with': {
      const steps = query.steps.map(
        (step) =>
          `${printer.dialect.identifier(step.name)} as (\n${indent(printQuery(step.query, printer))}\n)`,
      );
      return `with ${steps.join(',\n')}\n${printQuery(query.result, printer)}`;
    }
  }
}

/** On one line if that is short, and else one item a line. */
export function printList(items: readonly string[]): string {
  const line = items.join(', ');
  const isShort = line.length <= LONGEST_ONE_LINER && !line.includes('\n');
  return isShort ? line : `\n${indent(items.join(',\n'))}\n`;
}

function printSelect(select: Select, printer: Printer): string {
  const scalar = (value: Scalar): string => printScalar(value, printer);
  const columns = select.columns.map((column) => printColumn(column, printer));
  const list = printList(select.keepsAll ? ['*', ...columns] : columns);
  const joins = (select.joins ?? []).map(
    ({ kind, input, on }) => `${kind} join ${printInput(input, printer)}\n  on ${scalar(on)}`,
  );
  const clauses = [
    list.startsWith('\n') ? `select${list.trimEnd()}` : `select ${list}`,
    `from ${printInput(select.from, printer)}`,
    ...joins,
    select.where && `where ${scalar(select.where)}`,
    select.groupBy && `group by ${select.groupBy.map(scalar).join(', ')}`,
    select.having && `having ${scalar(select.having)}`,
    select.orderBy && `order by ${select.orderBy.map(scalar).join(', ')}`,
  ];
  return clauses.filter((clause) => clause !== undefined).join('\n');
}

function printColumn({ name, value, comment }: Column, printer: Printer): string {
  const keepsName = value.kind === 'column' && value.name === name;
  const alias = keepsName ? '' : ` as ${printer.dialect.identifier(name)}`;
  return printComment(comment) + printScalar(value, printer) + alias;
}

function printInput(input: Input, printer: Printer): string {
  const { identifier } = printer.dialect;
  const alias = input.as ? ` as ${identifier(input.as)}` : '';
  if ('table' in input) return printTableName(input.table, printer) + alias;
  const rows = input.rows.map(
    (row) => `(${row.map((value) => printScalar(value, printer)).join(', ')})`,
  );
  const list = printList(rows);
  const values = list.startsWith('\n') ? `values${list}` : `values ${list}`;
  return `(${values})${alias} (${input.columns.map(identifier).join(', ')})`;
}

export function printScalar(value: Scalar, printer: Printer): string {
  const { dialect } = printer;
  const print = (each: Scalar): string => printScalar(each, printer);
  switch (value.kind) {
    case 'column':
      return [...(value.of ? [value.of] : []), value.name].map(dialect.identifier).join('.');
    case 'null':
      return value.type ? `cast(null as ${dialect.typeName(value.type)})` : 'null';
    case 'literal':
      return printLiteral(value, printer);
    case 'call': {
      const operand = (arg: Scalar): string =>
        needsBrackets(arg, value.name) ? `(${print(arg)})` : print(arg);
      return dialect.templates[value.name](...value.args.map(operand));
    }
    case 'case': {
      const branches = value.branches.map(({ when, result }) => {
        const [test, outcome] = [`when ${print(when)}`, `then ${print(result)}`];
        const isShort = test.length + outcome.length <= LONGEST_ONE_LINER;
        return isShort ? `${test} ${outcome}` : `${test}\n${indent(outcome)}`;
      });
      const parts = [...branches, ...(value.otherwise ? [`else ${print(value.otherwise)}`] : [])];
      const line = parts.join(' ');
      const isShort = line.length <= LONGEST_ONE_LINER && !line.includes('\n');
      return isShort ? `case ${line} end` : `case\n${indent(parts.join('\n'))}\nend`;
    }
    case 'convert':
      return dialect.convert(print(value.value), value);
    case 'row-number': {
      const partition = value.partitionBy.map(print).join(', ');
      const order = value.orderBy.map((each) => `${print(each)} nulls last`).join(', ');
      return `row_number() over (${partition && `partition by ${partition} `}order by ${order})`;
    }
    case 'subquery':
      return `(\n${indent(printQuery(value.query, printer))}\n)`;
  }
}

function printLiteral({ type, value }: Scalar & { kind: 'literal' }, { dialect }: Printer): string {
  if (type === 'text') return dialect.text(value);
  if (/^(-?\d+(\.\d+)?|true|false)$/i.test(value)) return value;
  return `cast(${dialect.text(value)} as ${dialect.typeName(widestFieldType(type))})`;
}

function needsBrackets(operand: Scalar, operation: SqlOperation): boolean {
  if (operand.kind !== 'call') return false;
  const level = (name: SqlOperation): number => PRECEDENCE.findIndex((ops) => ops.includes(name));
  const [inner, outer] = [level(operand.name), level(operation)];
  return inner >= 0 && inner <= outer;
}
