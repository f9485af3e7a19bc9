import type { Coverage } from '../../loader/cases/coverage.ts';
import type { Mismatch } from '../../spec/cases/judge-case.ts';
import { coverageText, tallyText } from '../../spec/cases/tally-text.ts';
import { printable, textTable } from '../terminal-text.ts';
import type { CaseResult, TestResults } from './run-cases.ts';

/** The failures come last but for the tally, where a terminal still shows them. */
export function resultsText({ path, cases, coverage }: TestResults): string {
  const having = (status: CaseResult['status']): CaseResult[] =>
    cases.filter((result) => result.status === status);
  const heading = ({ name, line, status }: CaseResult): string =>
    `${status}: ${name} (${path}, line ${line})`;
  const sections = [
    gapLines(coverage),
    having('pending').map(heading),
    ...having('failed').map((result) => [heading(result), ...failureLines(result).map(indented)]),
    [`${tallyText(cases)}. ${coverageText(coverage)}.`],
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(printable).join('\n'))
    .join('\n\n');
}

function indented(line: string): string {
  return `  ${line}`;
}

function gapLines({ gaps }: Coverage): string[] {
  const lines = gaps.map(({ mapping, rules }) => `${mapping}: ${rules?.join('; ') ?? 'all of it'}`);
  return lines.length > 0 ? ['No case covers', ...lines.map(indented)] : [];
}

export function failureLines({ mismatches, lost }: CaseResult): string[] {
  return [...mismatches.flatMap(mismatchLines), ...lost];
}

function mismatchLines({ message, fields }: Mismatch): string[] {
  if (fields.length === 0) return [message];
  const rows = fields.map((each) => [
    each.differs ? '>' : '',
    each.field,
    each.expected,
    each.actual,
  ]);
  return [message, ...textTable([['', '', 'expected', 'actual'], ...rows])];
}
