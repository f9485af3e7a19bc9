/** A name as standard SQL quotes it. */
export function quoteIdentifier(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

/** Text as a standard SQL literal, in which a backslash is an ordinary character. */
export function quoteLiteral(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}

/** Text as a literal of one line, for a database in which a backslash starts an escape. */
export function escapedLiteral(text: string): string {
  return quoteLiteral(text)
    .replaceAll('\\', '\\\\')
    .replaceAll('\n', '\\n')
    .replaceAll('\r', '\\r');
}

export function backticked(name: string): string {
  return `\`${name.replaceAll('`', '``')}\``;
}

export function bracketed(name: string): string {
  return `[${name.replaceAll(']', ']]')}]`;
}

/** For a database that does not take a doubled quote. The `hidden` characters go by their numbers. */
export function backslashedLiteral(text: string, hidden: RegExp): string {
  const byNumber = (it: string): string => `\\u${it.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `'${text.replace(/['\\]/g, '\\$&').replace(hidden, byNumber)}'`;
}

/** For a client that reads a script line by line, even within quotes. */
export function literalInPieces(
  text: string,
  quote: (piece: string) => string,
  character: (code: number) => string,
): string[] {
  const pieces = text.match(/[\n\r]|[^\n\r]{1,500}/gu) ?? [''];
  return pieces.map((it) => (/^[\n\r]$/.test(it) ? character(it.charCodeAt(0)) : quote(it)));
}

/** A name as BigQuery quotes it, which takes no doubled backtick. */
export function backslashedName(name: string): string {
  return `\`${name.replace(/[`\\]/g, '\\$&')}\``;
}
