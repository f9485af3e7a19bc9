import { CST, type Document, Lexer, type ToStringOptions } from 'yaml';
import type { Lines } from './block-lines.ts';
import { LINE_WIDTH } from './layout.ts';

/** How the author of a file writes what YAML leaves to taste. */
export interface Habits {
  readonly options: ToStringOptions;
  /** `[ a, b ]` */
  readonly padsLists: boolean;
}

const LEXER_MARKS = [CST.DOCUMENT, CST.FLOW_END, CST.SCALAR];

export function habitsOf(yaml: string): Habits {
  return {
    options: {
      indent: smallestStep(yaml),
      indentSeq: !/^( *)\w+: *\n\1- /m.test(yaml),
      flowCollectionPadding: yaml.includes('{ ') || !/[:-] \{\w/.test(yaml),
      trailingComma: /,\n *[\]}]/.test(yaml),
    },
    padsLists: yaml.includes('[ '),
  };
}

function smallestStep(yaml: string): number {
  const isUsed = (step: number): boolean =>
    new RegExp(String.raw`^( *)\w+: *\n\1 {${step}}[^\s#]`, 'm').test(yaml);
  return [2, 3, 4].find(isUsed) ?? 2;
}

/** A part of a file, from this column on. If it stood on a long line, it is not folded now. */
export function reprint(part: Document, column: number, earlier: Lines, habits: Habits): string[] {
  const isLong = earlier.some((line) => line.length > LINE_WIDTH);
  const printed = part.toString({ ...habits.options, lineWidth: isLong ? 0 : LINE_WIDTH - column });
  const yaml = habits.padsLists ? printed : withTightLists(printed);
  const lines = yaml.replace(/\n$/, '').split('\n');
  return lines.map((line) => line && ' '.repeat(column) + line);
}

/** The `yaml` library pads lists as it does maps, where most people write `[a, b]`. */
function withTightLists(yaml: string): string {
  if (!yaml.includes('[ ')) return yaml;
  const tokens = [...new Lexer().lex(yaml)].filter((token) => !LEXER_MARKS.includes(token));
  const isPadding = (token: string, at: number): boolean =>
    token === ' ' && (tokens[at - 1] === '[' || tokens[at + 1] === ']');
  return tokens.filter((token, at) => !isPadding(token, at)).join('');
}
