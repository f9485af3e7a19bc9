import { isPlainName, tokensOf } from '../../expression/tokens.ts';
import { sameName } from '../find-by-name.ts';

/** A field's name as an expression must spell it. */
export function spellField(name: string): string {
  return isPlainName(name) ? name : `"${name.replaceAll('"', '""')}"`;
}

/** The expression with one field in place of another. Text and function names are left alone. */
export function renameField(expression: string, from: string, to: string): string {
  if (from === to) return expression;
  if (sameName(expression.trim(), from)) return spellField(to);
  const tokens = tokensOf(expression);
  return tokens.reduceRight((text, { kind, value, start, end }, index) => {
    const isBare =
      kind === 'name' && tokens[index + 1]?.value !== '(' && tokens[index - 1]?.value !== 'as';
    const isTheField = (isBare || kind === 'quoted-name') && sameName(value, from);
    return isTheField ? text.slice(0, start) + spellField(to) + text.slice(end) : text;
  }, expression);
}
