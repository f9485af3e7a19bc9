import { counted } from '../../spec/counted.ts';
import { groupBy } from '../../spec/group-by.ts';
import type { SpecDraft } from '../../spec/suggest/draft-spec.ts';
import {
  type FieldSuggestion,
  type RuleSuggestion,
  scoreText,
  type TableSuggestion,
  WORTH_SHOWING,
} from '../../spec/suggest/suggestion.ts';
import { clip, printable, textTable } from '../terminal-text.ts';
import type { Suggestions } from './suggest-project.ts';

const LONGEST_RULE = 40;

export function suggestionsJson({ draft: _, ...suggestions }: Suggestions): string {
  return JSON.stringify(suggestions, (key, value) => (key === 'changes' ? undefined : value), 2);
}

export function suggestionsText(suggestions: Suggestions): string {
  const { tables, fields, furtherFields, rules, codeSystems, draft } = suggestions;
  const shown = [...fields.filter(isWorthShowing), ...furtherFields, ...rules];
  const systems = codeSystems.map(({ sourceTable, sourceField, system, reason, confident }) => [
    mark(confident),
    `${sourceTable}, ${sourceField}`,
    system,
    reason,
  ]);
  const sections = [
    section('Tables', tables.filter(isWorthShowing).map(tableRow)),
    ...mappingSections(shown),
    section('Code systems', systems),
  ].filter(Boolean);
  if (sections.length === 0) return 'There is nothing to suggest.';
  const verdict =
    draft.changes.length > 0
      ? `* is confident. \`--apply\` adds ${tally(draft)}.`
      : 'None is confident enough for `--apply`. Accept them one by one with `warren open`.';
  return [...sections, verdict].join('\n\n');
}

export function appliedText({ draft }: Suggestions, path: string): string {
  const left = draft.tables.filter(({ lacks }) => lacks);
  const verdict =
    draft.changes.length > 0
      ? `Added ${tally(draft)} to ${path}. Read them, then see \`warren check\`.`
      : `No suggestion is confident, so ${path} is as it was.`;
  const sections = [
    ...mappingSections(draft.applied),
    section('Likely, but not able to run without you', left.map(tableRow)),
  ];
  return [...sections.filter(Boolean), verdict].join('\n\n');
}

function tally({ changes, applied }: SpecDraft): string {
  const mappings = changes.filter(({ kind }) => kind === 'add-mapping').length;
  return `${counted(mappings, 'table mapping')} and ${counted(applied.length, 'rule')}`;
}

function isWorthShowing({ score, confident }: TableSuggestion | FieldSuggestion): boolean {
  return confident || score >= WORTH_SHOWING;
}

function mappingSections(suggestions: readonly (FieldSuggestion | RuleSuggestion)[]): string[] {
  return groupBy(suggestions, ({ mapping }) => mapping).map((group) =>
    section(group[0].mapping, group.map(fieldRow)),
  );
}

function fieldRow(suggestion: FieldSuggestion | RuleSuggestion): string[] {
  const { confident, targetField, rule, reason } = suggestion;
  const isArrow = 'score' in suggestion;
  return [
    mark(confident),
    isArrow ? suggestion.sourceField : '',
    targetField ? `→ ${targetField}` : '',
    isArrow ? scoreText(suggestion.score) : '',
    clip(rule, LONGEST_RULE),
    reason,
  ];
}

function tableRow(table: TableSuggestion): string[] {
  const { confident, sourceTable, targetTable, score, reason, lacks } = table;
  const why = lacks ? `${reason}; lacks ${lacks.join(', ')}` : reason;
  return [mark(confident), sourceTable, `→ ${targetTable}`, scoreText(score), why];
}

function section(title: string, rows: readonly string[][]): string {
  if (rows.length === 0) return '';
  return [printable(title), ...textTable(rows)].join('\n');
}

function mark(isConfident: boolean): string {
  return isConfident ? '*' : ' ';
}
