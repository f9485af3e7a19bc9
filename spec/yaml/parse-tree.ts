import { parseEvents, YAMLException } from 'js-yaml';
import {
  type Document,
  isMap,
  isPair,
  isScalar,
  type Node,
  parseDocument,
  type Scalar,
  visit,
  type YAMLError,
  type YAMLMap,
} from 'yaml';
import { Failure } from '../failure.ts';
import { pastLimit } from '../limits/limit-failure.ts';
import { LIMITS, type Limit } from '../limits/limits.ts';

/** The first mistake in a text. Later ones mostly follow from it. */
export class YamlMistake extends Failure {
  readonly offset: number;

  constructor(message: string, offset = 0) {
    super(message);
    this.offset = offset;
  }
}

const LONG_TEXT = 200_000;

const CHECK_IT = 'Check the indentation, quotes and brackets.';
const QUOTE_IT = 'Put quotes around a value that holds ": " or " #", or that starts with a quote.';
const REMEDIES: Partial<Record<YAMLError['code'], string>> = {
  TAB_AS_INDENT: 'Indent with spaces.',
  BLOCK_AS_IMPLICIT_KEY: `Check the indentation. ${QUOTE_IT}`,
  UNEXPECTED_TOKEN: QUOTE_IT,
  TAG_RESOLVE_FAILED: 'Put quotes around a value that starts with "!".',
};

/**
 * The tree with the user's comments and layout. Each alias has become a copy, so that an edit
 * reaches no other place. Throws a `YamlMistake`.
 */
export function parseTree(yaml: string): Document {
  if (yaml.length > LONG_TEXT) refuseSoon(yaml);
  const document = parse(yaml);
  // Within braces, the library wants a space even before a comment that starts its line.
  document.errors = document.errors.filter(
    ({ message, pos: [at] }) => !(message.startsWith('Comments must be') && yaml[at - 1] === '\n'),
  );
  const [mistake] = [...document.errors, ...document.warnings];
  if (mistake?.code === 'RESOURCE_EXHAUSTION') throw tooDeep(mistake.pos[0]);
  if (mistake) {
    const remedy = REMEDIES[mistake.code] ?? CHECK_IT;
    throw new YamlMistake(`${mistake.message}. ${remedy}`, mistake.pos[0]);
  }
  settle(document);
  return document;
}

/** `yaml` reads on past mistakes, which for a large file of another kind takes gigabytes. */
function refuseSoon(yaml: string): void {
  try {
    parseEvents(yaml, { maxDepth: 2 * LIMITS.nesting.most });
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const offset = error.mark?.position;
    if (error.reason.includes('maxDepth')) throw tooDeep(offset);
    throw new YamlMistake(`This is not YAML: ${error.reason}. ${CHECK_IT} ${QUOTE_IT}`, offset);
  }
}

function parse(yaml: string): Document {
  try {
    // The library's own search for repeated keys compares each with all the others.
    return parseDocument(yaml, { stringKeys: true, uniqueKeys: false, prettyErrors: false });
  } catch (error) {
    throw error instanceof RangeError ? tooDeep() : error;
  }
}

function settle(document: Document): void {
  const anchors = new Map<string, Node>();
  let repeated = 0;
  visit(document, {
    Alias(_key, alias, path): Node {
      const original = anchors.get(alias.source);
      if (!original || path.includes(original)) {
        const message = `Nothing above is called &${alias.source}. Put quotes around text that starts with "*".`;
        throw new YamlMistake(message, alias.range?.[0]);
      }
      repeated += JSON.stringify(original).length;
      requireAt(alias, LIMITS.yamlAliases, repeated);
      const { comment, commentBefore, spaceBefore } = alias;
      // A node's clone is of its own class.
      return Object.assign(original.clone() as Node, { comment, commentBefore, spaceBefore });
    },
    Value(_key, node, path) {
      if (isScalar(node)) settleScalar(node);
      else requireAt(node, LIMITS.nesting, path.filter((each) => !isPair(each)).length);
      if (isMap(node)) refuseRepeatedKey(node);
      if (node.anchor) anchors.set(node.anchor, node);
      node.anchor = undefined;
    },
  });
}

/** `007`, `1.50` and a 20-digit id are codes, which must not pass through a JavaScript number. */
function settleScalar(node: Scalar): void {
  const isConverted = typeof node.value === 'number' || typeof node.value === 'boolean';
  if (isConverted && String(node.value) !== node.source) node.value = node.source;
  requireAt(node, LIMITS.yamlText, node.source?.length ?? 0);
}

function refuseRepeatedKey({ items }: YAMLMap): void {
  const seen = new Set<unknown>();
  for (const key of items.map((pair) => pair.key).filter(isScalar)) {
    if (seen.has(key.value)) {
      throw new YamlMistake('This key is there twice. Remove one of the two.', key.range?.[0]);
    }
    seen.add(key.value);
  }
}

function requireAt(node: Node, limit: Limit, amount: number): void {
  if (amount > limit.most) throw new YamlMistake(pastLimit(limit), node.range?.[0]);
}

function tooDeep(offset?: number): YamlMistake {
  return new YamlMistake(pastLimit(LIMITS.nesting), offset);
}
