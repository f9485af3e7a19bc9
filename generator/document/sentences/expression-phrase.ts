import { type Operation, SIGNATURES } from '../../../spec/expression/operators.ts';
import { parseExpression } from '../../../spec/expression/parse.ts';
import { type Expression, ExpressionError } from '../../../spec/expression/syntax.ts';
import { TYPE_PHRASES } from '../../../spec/expression/value-type.ts';
import type { SourceTable } from '../../../spec/mapping/spec.ts';
import { findByName } from '../../../spec/names/find-by-name.ts';
import { listed } from '../../../spec/sentence.ts';
import type { Text } from '../document-model.ts';
import { code, name } from '../text.ts';

type Node<Kind> = Extract<Expression, { kind: Kind }>;

/** An expression in plain words. One that does not parse is given as it was written. */
export function expressionPhrase(text: string, source: SourceTable | undefined): Text {
  const field = findByName(source?.fields ?? [], text.trim());
  if (field) return [name(field.name)];
  try {
    return phrase(parseExpression(text));
  } catch (error) {
    if (error instanceof ExpressionError) return [code(text)];
    throw error;
  }
}

function phrase(node: Expression): Text {
  switch (node.kind) {
    case 'field':
      return [name(node.name)];
    case 'parameter':
      return ['the parameter ', name(node.name)];
    case 'null':
      return ['nothing'];
    case 'literal':
      return [node.type === 'text' ? `“${node.value}”` : node.value];
    case 'call':
      return callPhrase(node);
    case 'case':
      return casePhrase(node);
    case 'cast':
      return castPhrase(node);
  }
}

function callPhrase(call: Node<'call'>): Text {
  const [first] = call.args;
  if (call.name === 'not' && first?.kind === 'field') return [name(first.name), ' is false'];

  const { phrase: template, lastDefault, written } = SIGNATURES[call.name];
  const args = call.args.map((arg, index): Text => {
    if (arg.kind === 'literal' && written?.[index] === 'unit') return [arg.value];
    return needsBrackets(arg, call.name, index) ? ['(', ...phrase(arg), ')'] : phrase(arg);
  });
  return template.split(/(\{\d…?\})/).flatMap((piece): Text => {
    const [, index, andRest] = /^\{(\d)(…)?\}$/.exec(piece) ?? [];
    if (index === undefined) return piece === '' ? [] : [piece];
    if (andRest) return listed(args.slice(Number(index)));
    return args[Number(index)] ?? [String(lastDefault)];
  });
}

const CONNECTIVES: readonly Operation[] = ['and', 'or'];
const CHAINS: readonly Operation[] = [...CONNECTIVES, '||', '+', '*'];

/** Words have no precedence, so whatever could be grouped in two ways is bracketed. */
function needsBrackets(arg: Expression, parent: Operation, position: number): boolean {
  if (arg.kind !== 'call') return arg.kind === 'case' || arg.kind === 'cast';
  if (arg.name === parent && CHAINS.includes(parent)) return false;
  if (CONNECTIVES.includes(parent)) return CONNECTIVES.includes(arg.name) || arg.name === 'not';

  const isSubjectOfTest = SIGNATURES[parent].result === 'boolean' && parent !== 'not';
  if (isSubjectOfTest) return arg.args.length > 1 || SIGNATURES[arg.name].result === 'boolean';
  // `X trimmed in upper case` reads in the order in which it is done.
  const isSuffix = (operation: Operation): boolean =>
    /^\{0\}[^{]*$/.test(SIGNATURES[operation].phrase);
  return !(position === 0 && isSuffix(parent) && isSuffix(arg.name));
}

function casePhrase({ branches, otherwise }: Node<'case'>): Text {
  const result = (node: Expression): Text =>
    node.kind === 'case' || (node.kind === 'cast' && node.isLenient)
      ? ['(', ...phrase(node), ')']
      : phrase(node);
  return [
    ...branches.flatMap((branch) => [
      ...result(branch.result),
      ' if ',
      ...phrase(branch.when),
      '; otherwise ',
    ]),
    ...(otherwise ? result(otherwise) : ['nothing']),
  ];
}

function castPhrase({ value, type, format, isLenient }: Node<'cast'>): Text {
  return [
    ...(value.kind === 'call' || value.kind === 'case'
      ? ['(', ...phrase(value), ')']
      : phrase(value)),
    ` read as ${TYPE_PHRASES[type]}`,
    ...(format ? [' in the format ', code(format)] : []),
    ...(isLenient ? [', or nothing if it cannot be read so'] : []),
  ];
}
