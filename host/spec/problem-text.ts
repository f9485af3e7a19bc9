import { describePlace } from '../../spec/mapping/check/describe-place.ts';
import type { Problem, Severity } from '../../spec/mapping/check/problem.ts';
import { printable } from '../terminal-text.ts';
import type { Project } from './open-spec.ts';

const LABELS: Readonly<Record<Severity, string>> = {
  error: 'error',
  todo: 'to do',
  warning: 'warning',
};
const CONTEXT_LENGTH = 40;

/** Each problem, with its fixes numbered through the whole list. */
export function problemsText(problems: readonly Problem[]): string[] {
  let number = 0;
  return problems.flatMap((problem) => [
    problemText(problem),
    ...(problem.fixes ?? []).map(({ label }) => `    --fix ${++number}: ${printable(label)}`),
  ]);
}

export function problemText(problem: Problem): string {
  const heading = `${LABELS[problem.severity]}: ${problemSentence(problem)}`;
  return [printable(heading), ...pointAt(problem.within)].join('\n');
}

export function problemSentence({ place, message }: Problem): string {
  return `${describePlace(place)}: ${message}`;
}

function pointAt(within: Problem['within']): string[] {
  if (!within) return [];
  const { text, start, end } = within;
  const shown = (from: number, to: number): string =>
    printable(text.slice(Math.max(0, from), to).replace(/\s/g, ' '));
  const before = shown(start - CONTEXT_LENGTH, start);
  const fault = shown(start, Math.min(end, start + CONTEXT_LENGTH));
  const line = before + shown(start, start + 2 * CONTEXT_LENGTH);
  return [`    ${line}`, `    ${' '.repeat(before.length)}${'^'.repeat(fault.length)}`];
}

/** The last line of `warren check`. */
export function verdictText({ spec }: Project, problems: readonly Problem[]): string {
  const count = (severity: Severity): number =>
    problems.filter((problem) => problem.severity === severity).length;
  const tally = `Errors: ${count('error')}. To do: ${count('todo')}. Warnings: ${count('warning')}.`;
  if (count('error') > 0) return `The spec has mistakes. ${tally}`;
  if (spec.mappings.length === 0) return 'The spec is valid, but cannot run yet: it maps nothing.';
  if (count('todo') > 0) return `The spec is valid, but cannot run yet. ${tally}`;
  return `The spec can run. ${tally}`;
}
