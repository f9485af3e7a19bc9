import { sameName } from '../names/find-by-name.ts';
import { isPlainName, tokensOf } from './tokens.ts';

/** A field's name as an expression must spell it. */
export function spellField(name: string): string {
  return isPlainName(name) ? name : `"${name.replaceAll('"', '""')}"`;
}

/** The expression with one field in place of another. Text and function names are left alone. */
export function renameInExpression(expression: string, from: string, to: string): string {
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

/** Text as an expression spells it. */
export function spellText(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}
