import {
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
  type YAMLError,
} from 'yaml';
import type * as z from 'zod';
import { Failure } from '../failure.ts';
import { explainIssues, type FileIssue, type FileKind, type Path } from './file-issues.ts';

const MOST_ERRORS_SHOWN = 10;

const QUOTE_IT = 'Put quotes around a value that holds ": " or " #", or that starts with a quote.';
const REMEDIES: Partial<Record<YAMLError['code'], string>> = {
  DUPLICATE_KEY: 'Remove one of the two.',
  TAB_AS_INDENT: 'Indent with spaces.',
  BLOCK_AS_IMPLICIT_KEY: `Check the indentation. ${QUOTE_IT}`,
  UNEXPECTED_TOKEN: QUOTE_IT,
  TAG_RESOLVE_FAILED: 'Put quotes around a value that starts with "!".',
};

export interface YamlFile<Content> {
  readonly content: Content;
  /** The tree, with the user's comments and layout. */
  readonly document: Document;
  lineOf(path: Path): number;
  /** A failure that gives each issue with its line. */
  refuse(issues: readonly FileIssue[]): Failure;
}

/** Throws a `Failure` that gives the line and the remedy for each mistake. */
export function readYaml<Content>(
  yaml: string,
  fileName: string,
  schema: z.ZodType<Content>,
  kind: FileKind,
): YamlFile<Content> {
  const lineCounter = new LineCounter();
  const document = parseDocument(yaml, { lineCounter, stringKeys: true, prettyErrors: false });

  const refuse = (errors: readonly { offset: number; message: string }[]): Failure => {
    const lines = errors
      .toSorted((a, b) => a.offset - b.offset)
      .slice(0, MOST_ERRORS_SHOWN)
      .map(
        (error) => `${fileName}, line ${lineCounter.linePos(error.offset).line}: ${error.message}`,
      );
    return new Failure(lines.join('\n'));
  };
  const refuseIssues = (issues: readonly FileIssue[]): Failure =>
    refuse(issues.map(({ path, message }) => ({ offset: offsetOf(document, path), message })));

  // Later syntax errors mostly follow from the first.
  const [syntax] = [...document.errors, ...document.warnings];
  if (syntax) {
    const remedy = REMEDIES[syntax.code] ?? 'Check the indentation, quotes and brackets.';
    throw refuse([{ offset: syntax.pos[0], message: `${syntax.message}. ${remedy}` }]);
  }

  keepSpelling(document);
  const file = schema.safeParse(contentOf(document, fileName), { reportInput: true });
  if (!file.success) {
    const issues = explainIssues(file.error.issues, kind);
    const version = issues.filter((issue) => issue.path[0] === 'version');
    throw refuseIssues(version.length > 0 ? version : issues);
  }
  const lineOf = (path: Path): number => lineCounter.linePos(offsetOf(document, path)).line;
  return { content: file.data, document, lineOf, refuse: refuseIssues };
}

/** `007`, `1.50` and a 20-digit id are codes, which must not pass through a JavaScript number. */
function keepSpelling(document: Document): void {
  visit(document, {
    Scalar(_key, node) {
      const isConverted = typeof node.value === 'number' || typeof node.value === 'boolean';
      if (isConverted && String(node.value) !== node.source) node.value = node.source;
    },
  });
}

function contentOf(document: Document, fileName: string): unknown {
  try {
    return document.toJS();
  } catch (error) {
    if (!(error instanceof ReferenceError)) throw error;
    throw new Failure(
      `${fileName}: ${error.message}. Put quotes around text that starts with "*".`,
    );
  }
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
