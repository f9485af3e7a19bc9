import { withCommas } from '../../counted.ts';
import { asType } from '../../expression/convert.ts';
import { sharedType } from '../../expression/shared-type.ts';
import { ExpressionError } from '../../expression/syntax.ts';
import { type Token, tokensOf } from '../../expression/tokens.ts';
import type { Typed } from '../../expression/typed.ts';
import type { SourceField } from '../../mapping/spec.ts';
import { didYouMean } from '../../names/did-you-mean.ts';
import type { NamedExpression } from '../relation.ts';
import type { Summary, SummaryName } from './pipeline.ts';
import { fieldFor, storable, typedField } from './step-fields.ts';
import { datesRead, readOrdered, type StepScope, typedIn, within } from './step-scope.ts';

const MOST_ROWS_AWAY = 1000;

/** For completion, messages and the manual. */
export const SUMMARY_USAGE: Readonly<Record<SummaryName, string>> = {
  count: 'count() or count(value)',
  count_distinct: 'count_distinct(value)',
  sum: 'sum(number)',
  avg: 'avg(number)',
  min: 'min(value)',
  max: 'max(value)',
  row_number: 'row_number()',
  rank: 'rank()',
  dense_rank: 'dense_rank()',
  lag: 'lag(value) or lag(value, rows)',
  lead: 'lead(value) or lead(value, rows)',
  first: 'first(value)',
  last: 'last(value)',
};

/** An aggregate or a window value, which is one call around ordinary expressions. */
export function readSummary(
  { name, expression }: NamedExpression,
  allowed: readonly SummaryName[],
  scope: StepScope,
): { summary: Summary; field: SourceField } {
  return within(expression, () => {
    const { of, args } = splitCall(expression, allowed);
    const [argument, second, surplus] = args;
    const isNeighbour = of === 'lag' || of === 'lead';
    const takesValue = SUMMARY_USAGE[of] !== `${of}()`;
    const isCountOk = argument ? takesValue : !takesValue || of === 'count';
    if (!isCountOk || surplus || (second && !isNeighbour)) {
      const message = `The number of arguments is wrong. Write ${SUMMARY_USAGE[of]}.`;
      throw new ExpressionError(message, { start: 0, end: expression.length });
    }
    const value = argument === undefined ? undefined : readArgument(of, argument, scope);
    const offset = second === undefined ? 1 : readWhole(second, scope, 1, MOST_ROWS_AWAY);
    const field =
      !value || of.startsWith('count')
        ? typedField(name, 'integer')
        : fieldFor(name, value, scope.table);
    return { summary: { name, of, value, offset, type: field.storedAs ?? 'text' }, field };
  });
}

/** A whole number that is written out, or is a parameter. */
export function readWhole(text: string, scope: StepScope, least: number, most: number): number {
  const value = typedIn(text, scope);
  const isWritten = value.kind === 'literal' || value.kind === 'parameter';
  const number = isWritten && value.type === 'integer' ? Number(value.value ?? least) : Number.NaN;
  if (number >= least && number <= most) return number;
  const range = `${least} to ${withCommas(most)}`;
  throw new ExpressionError(`This must be a whole number from ${range}, or a parameter.`, value);
}

function readArgument(of: SummaryName, text: string, scope: StepScope): Typed {
  if (of === 'min' || of === 'max') {
    const value = readOrdered(text, scope);
    if (value.type !== 'boolean') return value;
    throw new ExpressionError('Write case when … then 1 else 0 end for true or false.', value);
  }
  const value = typedIn(text, scope);
  if (of === 'count') return value;
  if (of === 'count_distinct') return datesRead(value);
  if (of !== 'sum' && of !== 'avg') return storable(value);
  const type = sharedType([value], 'numeric');
  return asType(value, of === 'avg' ? 'number' : type);
}

/** Each argument keeps its offset in the text, so that a mistake in it is shown in place. */
export function splitCall(
  text: string,
  allowed: readonly SummaryName[],
): { of: SummaryName; args: string[] } {
  const [word, open, ...rest] = tokensOf(text);
  const whole = { start: 0, end: Math.max(1, text.length) };
  const name = word?.value.toLowerCase() ?? '';
  const isDistinct =
    name === 'count' && /^distinct$/i.test(rest[0]?.value ?? '') && rest.length > 2;
  const of = allowed.find((each) => each === (isDistinct ? 'count_distinct' : name));
  if (!of || open?.value !== '(') {
    const calls = allowed.map((each) => `${each}()`).join(', ');
    const remedy = (!of && didYouMean(name, allowed)) || ' Calculate further in a "derive" step.';
    throw new ExpressionError(`This must be one of ${calls}.${remedy}`, word ?? whole);
  }

  const args: string[] = [];
  let start = (isDistinct ? rest[0] : open)?.end ?? 0;
  let depth = 0;
  const isSymbol = (token: Token, value: string): boolean =>
    token.kind === 'symbol' && token.value === value;
  for (const [index, token] of rest.entries()) {
    if (isSymbol(token, '(')) depth++;
    if (isSymbol(token, ')')) depth--;
    if (depth > 0 || (depth === 0 && !isSymbol(token, ','))) continue;
    args.push(text.slice(start, token.start).padStart(token.start));
    start = token.end;
    if (depth === 0) continue;
    const next = rest[index + 1];
    if (next) throw new ExpressionError('Calculate further in a "derive" step.', next);
    const isEmpty = args.length === 1 && ['', '*'].includes(args[0]?.trim() ?? '');
    return { of, args: isEmpty ? [] : args };
  }
  throw new ExpressionError('Add ")" at the end.', { start: whole.end - 1, end: whole.end });
}
