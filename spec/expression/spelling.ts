import { sameName } from '../names/find-by-name.ts';
import { fieldTokensOf, isPlainName, type Span } from './tokens.ts';

/** A field's name as an expression must spell it. */
export function spellField(name: string): string {
  return isPlainName(name) ? name : `"${name.replaceAll('"', '""')}"`;
}

/** The expression with one field in place of another. Text and function names are left alone. */
export function renameInExpression(expression: string, from: string, to: string): string {
  if (from === to) return expression;
  if (sameName(expression.trim(), from)) return spellField(to);
  const tokens = fieldTokensOf(expression).filter(({ value }) => sameName(value, from));
  return replaceSpans(expression, tokens, spellField(to));
}

/** The spans must be in order. */
export function replaceSpans(text: string, spans: readonly Span[], replacement: string): string {
  return spans.reduceRight(
    (whole, { start, end }) => whole.slice(0, start) + replacement + whole.slice(end),
    text,
  );
}

/** Text as an expression spells it. */
export function spellText(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}
