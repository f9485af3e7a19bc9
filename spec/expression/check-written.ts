import { pastLimit } from '../limits/limit-failure.ts';
import { LIMITS } from '../limits/limits.ts';
import { DATE_PARTS } from '../profile/date-format.ts';
import type { Written } from './catalogue/signature.ts';
import { DATE_UNITS, dateUnit } from './formats/date-unit.ts';
import { parseJsonPath } from './formats/json-path.ts';
import { measurePattern } from './formats/measure-pattern.ts';
import { countGroups, TextError } from './formats/pattern.ts';
import { parseReplacement } from './formats/replacement.ts';
import { type Operation, SIGNATURES } from './operators.ts';
import { ExpressionError } from './syntax.ts';
import type { Typed } from './typed.ts';

const MAY_VARY: readonly Written[] = ['count', 'decimals', 'separator'];
const WIDEST = 1000;
const DEEPEST = 30;
const MOST_DECIMALS = 22;
const MOST_GROUPS = 9;
const DATE_PIECE = new RegExp(`${DATE_PARTS.join('|')}|(?<=DD)T(?=HH)|(?<=SS)Z$|(\\p{L}+)`, 'gu');

/** Each gives what is wrong with a value, or throws a `TextError`. */
const CHECKS: Readonly<Record<Written, (value: string, pattern: string) => string | false>> = {
  pattern: checkPattern,
  group: (value, pattern) => noSuchGroup(Number(value), pattern),
  replacement: (value, pattern) => {
    const groups = parseReplacement(value).filter((part) => typeof part === 'number');
    return noSuchGroup(Math.max(0, ...groups), pattern);
  },
  'JSON path': (value) =>
    parseJsonPath(value).length > DEEPEST && `A path has at most ${DEEPEST} steps.`,
  unit: (value) => !dateUnit(value) && `Choose from: ${DATE_UNITS.join(', ')}.`,
  'date format': checkDateFormat,
  filler: (value) => [...value].length !== 1 && 'Give one character.',
  width: (value) => !(Number(value) >= 1 && Number(value) <= WIDEST) && `Give 1 to ${WIDEST}.`,
  count: (value) => Number(value) < 1 && 'Places and lengths count from 1.',
  decimals: (value) =>
    Math.abs(Number(value)) > MOST_DECIMALS && `Round to at most ${MOST_DECIMALS} places.`,
  separator: (value) => value === '' && 'Give at least one character.',
};

/** Throws an `ExpressionError` for an argument that is wrong just as it is written. */
export function checkWritten(name: Operation, args: readonly Typed[]): void {
  const second = args[1];
  const pattern = (second?.kind === 'literal' && second.value) || '';
  for (const [index, arg] of args.entries()) {
    const written = SIGNATURES[name].written?.[index];
    if (!written) continue;
    if (arg.kind === 'literal' && arg.value !== null) check(written, arg, arg.value, pattern);
    else if (!MAY_VARY.includes(written)) {
      throw new ExpressionError(`Write the ${written} out here. It cannot differ by row.`, arg);
    }
  }
  if (name === 'regexp_replace' && second && measurePattern(pattern).matchesNothing) {
    const message = 'This also matches where there is nothing to replace. Use + in place of *.';
    throw new ExpressionError(message, second);
  }
}

function check(written: Written, arg: Typed, value: string, pattern: string): void {
  try {
    const fault = CHECKS[written](value, pattern);
    if (fault) throw new ExpressionError(fault, arg);
  } catch (error) {
    if (!(error instanceof TextError)) throw error;
    // The expression has an opening quote, and each quote within twice.
    const place = (offset: number): number =>
      arg.start + 1 + value.slice(0, offset).replaceAll("'", "''").length;
    const span = value === '' ? arg : { start: place(error.start), end: place(error.end) };
    throw new ExpressionError(error.message, span);
  }
}

function checkPattern(pattern: string): string | false {
  if (pattern.length > LIMITS.pattern.most) return pastLimit(LIMITS.pattern);
  if (countGroups(pattern) > MOST_GROUPS) {
    return `Use at most ${MOST_GROUPS} groups. (?:…) does not count.`;
  }
  const { repeats } = measurePattern(pattern);
  return repeats > LIMITS.patternRepeats.most && pastLimit(LIMITS.patternRepeats);
}

function noSuchGroup(group: number, pattern: string): string | false {
  const exists = Number.isInteger(group) && group >= 0 && group <= countGroups(pattern);
  return !exists && `The pattern has no group ${group}. Put round brackets around a part of it.`;
}

function checkDateFormat(format: string): string | false {
  if (format.length > LIMITS.format.most) return pastLimit(LIMITS.format);
  const message = `Write a format with ${DATE_PARTS.join(', ')} and signs between them.`;
  const pieces = [...format.matchAll(DATE_PIECE)];
  const wrong = pieces.find((piece) => piece[1]);
  if (wrong) throw new TextError(message, wrong.index, wrong[0].length);
  return pieces.length === 0 && message;
}
