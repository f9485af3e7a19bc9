import { type Document, isMap, isNode, isScalar, isSeq, LineCounter } from 'yaml';
import type * as z from 'zod';
import { Failure } from '../failure.ts';
import { requireFewMarks } from '../limits/few-marks.ts';
import { requireWithin } from '../limits/limit-failure.ts';
import { LIMITS } from '../limits/limits.ts';
import { explainIssues, type FileIssue, type FileKind, type Path } from './file-issues.ts';
import { USED_ONCE } from './file-parts.ts';
import { parseTree, YamlMistake } from './parse-tree.ts';

const MOST_ERRORS_SHOWN = 10;
const MOST_ERRORS_PLACED = 200;

interface YamlFile<Content> {
  readonly content: Content;
  lineOf(path: Path): number;
  /** A failure that gives each issue with its line. */
  refuse(issues: readonly FileIssue[]): Failure;
}

/** Throws a `Failure` that gives the line and the remedy for each mistake. */
export function readYaml<Content>(
  text: string,
  fileName: string,
  schema: z.ZodType<Content>,
  kind: FileKind,
): YamlFile<Content> {
  const yaml = withLineFeeds(text);
  requireReadableSize(yaml, fileName);
  const lineAt = lineFinder(yaml);
  const refuse = (errors: readonly { offset: number; message: string }[]): Failure => {
    const lines = errors
      .toSorted((a, b) => a.offset - b.offset)
      .slice(0, MOST_ERRORS_SHOWN)
      .map((error) => `${fileName}, line ${lineAt(error.offset)}: ${error.message}`);
    const space = yaml.search(/(^|[:-]) ?\u00a0/m);
    if (space >= 0) {
      lines.push(
        `Line ${lineAt(space)} has a no-break space, as from a web page. Type a plain one.`,
      );
    }
    if (yaml.trimStart().startsWith('```')) lines.push('Remove the lines of ``` around the text.');
    return new Failure(lines.join('\n'));
  };
  let document: Document;
  try {
    document = parseTree(yaml);
  } catch (error) {
    throw error instanceof YamlMistake ? refuse([error]) : error;
  }
  const refuseIssues = (issues: readonly FileIssue[]): Failure =>
    refuse(
      issues
        .slice(0, MOST_ERRORS_PLACED)
        .map(({ path, message }) => ({ offset: offsetOf(document, path), message })),
    );

  const file = schema.safeParse(document.toJS(), { ...USED_ONCE, reportInput: true });
  if (!file.success) {
    const issues = explainIssues(file.error.issues, kind);
    const version = issues.filter((issue) => issue.path[0] === 'version');
    throw refuseIssues(version.length > 0 ? version : issues);
  }
  const lineOf = (path: Path): number => lineAt(offsetOf(document, path));
  return { content: file.data, lineOf, refuse: refuseIssues };
}

/** Comes before any parser, whose memory grows with the entries. */
export function requireReadableSize(yaml: string, fileName: string): void {
  requireWithin(LIMITS.spec, yaml.length, fileName);
  requireFewMarks(LIMITS.yamlEntries, withLineFeeds(yaml), ['\n', ',', '[', '{', '- -'], fileName);
}

/** YAML lets a lone CR end a line, and the library does not. */
function withLineFeeds(yaml: string): string {
  return yaml.replace(/\r(?!\n)/g, '\n');
}

/** The library counts lines only as far as it has parsed. */
function lineFinder(yaml: string): (offset: number) => number {
  const lines = new LineCounter();
  lines.addNewLine(0);
  for (const { index } of yaml.matchAll(/\n/g)) lines.addNewLine(index + 1);
  return (offset) => lines.linePos(offset).line;
}

/** Where the path leads in the text, or the nearest place above it. */
function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const step of path) {
    const pair = isMap(node)
      ? node.items.find(({ key }) => isScalar(key) && key.value === step)
      : undefined;
    node = isSeq(node) ? node.items[Number(step)] : pair?.value;
    const start = pair?.key ?? node;
    if (isNode(start)) offset = start.range?.[0] ?? offset;
  }
  return offset;
}
