import { readingsOf } from '../../profile/ambiguous-format.ts';
import type { Fill } from '../resolve/resolved-mapping.ts';
import type { Rule, SourcePlace, TableMapping } from '../spec.ts';
import { type Fix, fillProblem, type Problem } from './problem.ts';

export function fillWarning(
  mapping: string,
  fill: Fill,
  message: string,
  fixes: readonly Fix[] = [],
): Problem {
  return { ...fillProblem('warning', { id: mapping }, fill, message), fixes };
}

export function ruleFix(mapping: string, { written }: Fill, label: string, rule: Rule): Fix[] {
  return [{ label, changes: [{ kind: 'fill', mapping, target: written.target, rule }] }];
}

/** Adds a condition to the mapping's `where`. */
export function filterFix({ id, where }: TableMapping, label: string, added: string): Fix[] {
  const earlier = where !== undefined && /\bor\b/i.test(where) ? `(${where})` : where;
  const condition = earlier === undefined ? added : `${earlier} and ${added}`;
  return [{ label, changes: [{ kind: 'filter', mapping: id, condition }] }];
}

/** One for each reading of a format such as `DD/MM/YYYY or MM/DD/YYYY`. */
export function formatFixes({ table, field }: SourcePlace, readings: string): Fix[] {
  return readingsOf(readings).map((format) => ({
    label: `Read it as ${format}`,
    changes: [{ kind: 'format', table, field, format }],
  }));
}
