import { LIMITS } from '../limits/limits.ts';
import type { FunctionEntry } from './catalogue/signature.ts';
import { FUNCTIONS, isFunctionName } from './functions.ts';
import { noSuchFunction } from './no-such-function.ts';
import type { Operator } from './operators.ts';
import { type Expression, ExpressionError, partsOf } from './syntax.ts';
import { TokenReader } from './token-reader.ts';
import { isTypeOfLiteral, type Span, type Token } from './tokens.ts';
import { declaredType, type ValueType } from './value-type.ts';
import { requireFewNodes, requireWithinAt } from './within-limits.ts';

/** Any whole number of this many digits fits 64 bits. */
const INTEGER_DIGITS = 18;

/** Throws an `ExpressionError` that points to the first mistake. */
export function parseExpression(text: string): Expression {
  requireWithinAt({ start: 0, end: 1 }, LIMITS.expression, text.length);
  if (text.includes('\0')) {
    const span = { start: text.indexOf('\0'), end: text.indexOf('\0') + 1 };
    throw new ExpressionError('SQL cannot hold the character with the number 0. Remove it.', span);
  }
  const tokens = new TokenReader(text);
  const expression = either(tokens, 0);
  if (tokens.next?.kind === 'name' && expression.kind === 'field') {
    throw new ExpressionError('Put double quotes around a name with spaces.', tokens.next);
  }
  if (tokens.next) throw tokens.expected('an operator or the end');
  // The start of a chain lies as deep as the chain is long, which is not known while it is read.
  requireFewNodes(expression, partsOf, (node, depth) =>
    requireWithinAt(node, LIMITS.expressionDepth, depth),
  );
  return expression;
}

// One function for each level of precedence, from the loosest.
type Level = (tokens: TokenReader, depth: number) => Expression;

function chain(operators: readonly Operator[], operand: Level): Level {
  return (tokens, depth) => {
    let left = operand(tokens, depth);
    for (let length = 1; ; length++) {
      const name = tokens.take(...operators);
      if (!name) return left;
      const args = [left, operand(tokens, depth + length)];
      left = { kind: 'call', name, args, ...tokens.spanFrom(left) };
    }
  };
}

const product = chain(['*', '/', '%'], signed);
const joined = chain(['||'], chain(['+', '-'], product));
const either = chain(['or'], chain(['and'], negated));

function nextToken(tokens: TokenReader, depth: number): Token {
  if (!tokens.next) throw tokens.expected('a value');
  requireWithinAt(tokens.next, LIMITS.expressionDepth, depth);
  return tokens.next;
}

function negated(tokens: TokenReader, depth: number): Expression {
  const first = nextToken(tokens, depth);
  if (!tokens.take('not')) return comparison(tokens, depth);
  const args = [negated(tokens, depth + 1)];
  return { kind: 'call', name: 'not', args, ...tokens.spanFrom(first) };
}

function comparison(tokens: TokenReader, depth: number): Expression {
  const left = joined(tokens, depth);
  const call = (name: Operator, ...rest: Expression[]): Expression => ({
    kind: 'call',
    name,
    args: [left, ...rest],
    ...tokens.spanFrom(left),
  });

  const nullTest = tokens.take('is null', 'is not null');
  if (nullTest) return call(nullTest);
  if (tokens.take('is not', 'is')) throw tokens.expected('"null"');
  const binary = tokens.take('=', '<>', '!=', '<=', '>=', '<', '>', 'like', 'not like');
  if (binary) return call(binary === '!=' ? '<>' : binary, joined(tokens, depth));
  const membership = tokens.take('in', 'not in');
  if (membership) {
    tokens.expect('(');
    return call(membership, ...list(tokens, depth));
  }
  const range = tokens.take('between', 'not between');
  if (!range) return left;
  const low = joined(tokens, depth);
  tokens.expect('and');
  const between = call('between', low, joined(tokens, depth));
  if (range === 'between') return between;
  return { kind: 'call', name: 'not', args: [between], ...tokens.spanFrom(left) };
}

function signed(tokens: TokenReader, depth: number): Expression {
  const first = nextToken(tokens, depth);
  if (!tokens.take('-')) return primary(tokens, depth);
  const number = tokens.next?.kind === 'number' ? tokens.next : undefined;
  const operand = signed(tokens, depth + 1);
  const span = tokens.spanFrom(first);
  if (number) return numberLiteral(`-${number.value}`, span);
  return { kind: 'call', name: 'negate', args: [operand], ...span };
}

function primary(tokens: TokenReader, depth: number): Expression {
  const token = nextToken(tokens, depth);
  const span = { start: token.start, end: token.end };
  if (tokens.take('(')) {
    const inner = either(tokens, depth + 1);
    tokens.expect(')');
    return { ...inner, ...tokens.spanFrom(token) };
  }
  if (tokens.take('null')) return { kind: 'null', ...span };
  if (tokens.take('true', 'false')) {
    return { kind: 'literal', type: 'boolean', value: token.value, ...span };
  }
  if (tokens.take('case')) return caseExpression(tokens, token, depth + 1);
  if (tokens.take('cast (')) return cast(tokens, token, depth + 1);
  if (token.kind === 'keyword') {
    const message = `Expected a value. If ${token.value} is a field, put double quotes around it.`;
    throw new ExpressionError(message, token);
  }
  if (token.kind === 'symbol' || token.kind === 'unknown') throw tokens.expected('a value');

  tokens.advance();
  if (token.kind === 'number') return numberLiteral(token.value, span);
  if (token.kind === 'text') return { kind: 'literal', type: 'text', value: token.value, ...span };
  if (token.kind === 'parameter') return { kind: 'parameter', name: token.value, ...span };
  if (token.kind === 'name' && tokens.take('(')) return functionCall(tokens, token, depth);
  if (isTypeOfLiteral(token, tokens.next)) {
    const type = declaredType(token.value);
    const value = primary(tokens, depth);
    return { kind: 'cast', value, type, isLenient: false, ...tokens.spanFrom(token) };
  }
  return { kind: 'field', name: token.value, ...span };
}

function numberLiteral(value: string, span: Span): Expression {
  if (value.includes('.')) return { kind: 'literal', type: 'number', value, ...span };
  if (/^0\d\d/.test(value) || value.replace('-', '').length > INTEGER_DIGITS) {
    throw new ExpressionError(`This looks like a code. Put it in quotes: '${value}'.`, span);
  }
  return { kind: 'literal', type: 'integer', value, ...span };
}

/** The values up to the closing bracket. */
function list(tokens: TokenReader, depth: number): Expression[] {
  const items = [either(tokens, depth + 1)];
  while (tokens.take(',')) items.push(either(tokens, depth + 1));
  if (!tokens.take(')')) throw tokens.expected('"," or ")"');
  return items;
}

function functionCall(tokens: TokenReader, word: Token, depth: number): Expression {
  const name = word.value.toLowerCase();
  if (name === 'try_cast') return cast(tokens, word, depth + 1);
  if (!isFunctionName(name)) throw new ExpressionError(noSuchFunction(word.value), word);

  const { parameters, repeats, lastDefault, usage }: FunctionEntry = FUNCTIONS[name];
  const args = tokens.take(')') ? [] : list(tokens, depth);
  const span = tokens.spanFrom(word);
  if (lastDefault !== undefined && args.length === parameters.length - 1) {
    args.push(numberLiteral(String(lastDefault), span));
  }
  if (args.length < parameters.length || (args.length > parameters.length && !repeats)) {
    throw new ExpressionError(`The number of arguments is wrong. Write ${usage}.`, span);
  }
  return { kind: 'call', name, args, ...span };
}

function caseExpression(tokens: TokenReader, word: Token, depth: number): Expression {
  const subject = tokens.take('when') ? undefined : either(tokens, depth);
  if (subject) tokens.expect('when');
  const branches: { when: Expression; result: Expression }[] = [];
  do {
    const test = either(tokens, depth);
    const when: Expression = subject
      ? { kind: 'call', name: '=', args: [subject, test], ...tokens.spanFrom(test) }
      : test;
    tokens.expect('then');
    branches.push({ when, result: either(tokens, depth) });
  } while (tokens.take('when'));
  const otherwise = tokens.take('else') && either(tokens, depth);
  tokens.expect('end');
  return { kind: 'case', branches, otherwise, ...tokens.spanFrom(word) };
}

function cast(tokens: TokenReader, word: Token, depth: number): Expression {
  const value = either(tokens, depth);
  tokens.expect('as');
  const type = typeName(tokens);
  let format: string | undefined;
  if (tokens.take(',')) {
    if (tokens.next?.kind !== 'text') throw tokens.expected("a format such as 'DD/MM/YYYY'");
    format = tokens.next.value;
    requireWithinAt(tokens.next, LIMITS.format, format.length);
    tokens.advance();
  }
  tokens.expect(')');
  const isLenient = word.kind === 'name';
  return { kind: 'cast', value, type, format, isLenient, ...tokens.spanFrom(word) };
}

function typeName(tokens: TokenReader): ValueType {
  const name = tokens.next?.kind === 'name' ? tokens.next.value : '';
  const type = declaredType(name);
  if (type === 'text' && !/^(text|string|n?varchar)$/i.test(name)) {
    throw tokens.expected('text, integer, number, boolean, date, datetime or time');
  }
  tokens.advance();
  return type;
}
