import { pastLimit } from '../limits/limit-failure.ts';
import { LIMITS, type Limit } from '../limits/limits.ts';
import { ExpressionError } from './syntax.ts';
import type { Span } from './tokens.ts';

export function requireWithinAt(span: Span, limit: Limit, amount: number): void {
  if (amount > limit.most) throw new ExpressionError(pastLimit(limit), span);
}

/**
 * A part can stand in several places of a tree, as X does in `case X when …`. Nested, that makes a
 * short text stand for billions of nodes, so they are counted as often as they stand.
 */
export function requireFewNodes<Node extends Span>(
  root: Node,
  operandsOf: (node: Node) => readonly Node[],
  onNode?: (node: Node, depth: number) => void,
): void {
  let count = 0;
  const visit = (node: Node, depth: number): void => {
    requireWithinAt(root, LIMITS.expressionParts, ++count);
    onNode?.(node, depth);
    for (const operand of operandsOf(node)) visit(operand, depth + 1);
  };
  visit(root, 0);
}
