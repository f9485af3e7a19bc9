import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { marked } from 'marked';
import memoize from 'memoize';
import { parse } from 'shell-quote';

export const ROOT = join(import.meta.dirname, '../..');

/** Every Markdown file of the repository, also one that is not yet committed. */
export const PAGES = execFileSync('git', ['ls-files', '-co', '--exclude-standard', '*.md'], {
  cwd: ROOT,
  encoding: 'utf8',
})
  .trim()
  .split('\n');

export const textOf = (page) => readFileSync(join(ROOT, page), 'utf8');

const allTokensOf = memoize((page) => {
  const tokens = [];
  marked.walkTokens(marked.lexer(textOf(page)), (token) => void tokens.push(token));
  return tokens;
});

/** Those of these types, in the order of the page, also from within lists and tables. */
export function tokensOf(page, ...types) {
  return allTokensOf(page).filter(({ type }) => types.includes(type));
}

/** The path of a link's target, from the repository's folder. */
export const linkedPath = (page, href) => posix.join(posix.dirname(page), href);

/** Each table row as an object by its headings. A cell that is all code loses its backticks. */
export function rowsOf({ header, rows }) {
  const plain = ({ text }) => text.replace(/^`([^`]*)`$/, '$1');
  return rows.map((row) => Object.fromEntries(row.map((it, at) => [header[at].text, plain(it)])));
}

/** The code blocks. `file` is the one that a block is, or adds to. `table` is one just below it. */
export function blocksOf(page) {
  const tokens = tokensOf(page, 'code', 'table', 'paragraph', 'heading');
  return tokens.flatMap(({ type, lang = '', text }, at) => {
    if (type !== 'code') return [];
    const [language, named] = lang.split(' ');
    const [, adds, commented] = /^# (Add to )?(\S+\.\w+)\n/.exec(text) ?? [];
    const table = tokens[at + 1]?.type === 'table' ? rowsOf(tokens[at + 1]) : undefined;
    return { language, text, file: named ?? commented, isAddition: Boolean(adds), table };
  });
}

/** The commands of a block, each with the output that is shown for it. Undefined for other blocks. */
export function commandsOf({ language, text }) {
  const lines = text.replaceAll(/\\\n\s*/g, '').split('\n');
  if (language === 'sh') return lines.filter((it) => /^[^#]/.test(it)).map((line) => ({ line }));
  if (language === 'crontab') {
    // Cron starts in the folder above the clinic's, and gives the line to a shell.
    return lines.map((line) => ({ line: `(cd .. && ${line.split(' ').slice(5).join(' ')})` }));
  }
  if (language !== 'console') return undefined;
  const [, ...parts] = lines.join('\n').split(/^\$ /m);
  return parts.map((part) => {
    const [line, ...shown] = part.trimEnd().split('\n');
    return { line, shown };
  });
}

/** For a test that runs a page's commands itself. It throws if the page no longer has them. */
export function commandsLike(page, pattern) {
  const lines = blocksOf(page).flatMap((block) => commandsOf(block)?.map(({ line }) => line) ?? []);
  const found = lines.filter((line) => pattern.test(line));
  if (found.length === 0) throw new Error(`${page} has no command like ${pattern}.`);
  return found;
}

/** The words of a command line, without its comment. */
export const wordsOf = (line) => parse(line).filter((word) => !word.comment);

/** The page whose files this page's examples start with, if it names one. */
export function continuedPage(page) {
  const [, href] = /continues? from \[[^\]]+\]\(([^)]+)\)/.exec(textOf(page)) ?? [];
  return href && linkedPath(page, href);
}
