import { isPlainName } from '../../expression/tokens.ts';
import { withArrowsOfRule } from '../field-rule.ts';
import { findByName } from '../find-by-name.ts';
import {
  type Arrow,
  type FieldMapping,
  type Literal,
  NO_NOTES,
  type Notes,
  type Rule,
  type SourceTable,
} from '../spec.ts';
import type { FieldFile, NotesFile, Scalar } from './spec-file.ts';

export function text(value: Scalar | null | undefined): string {
  return String(value ?? '');
}

export function notesFromFile(file: NotesFile): Notes {
  return { logic: text(file.logic), comment: text(file.comment), completed: !!file.completed };
}

export function fieldFromFile(
  target: string,
  written: Scalar | FieldFile,
  table: SourceTable | undefined,
  complain: (message: string) => void,
): FieldMapping {
  const file = typeof written === 'object' ? written : longFormOf(written, table);
  const arrows = arrowsFromFile(file, table);
  if (new Set(arrows.map((arrow) => arrow.source)).size < arrows.length) {
    complain(`"${target}" lists a source field twice. Remove one.`);
  }
  const clash = clashIn(file);
  if (clash) complain(`"${target}" ${clash}`);

  const rule = ruleFromFile(file);
  const notesAreTheArrows = file.from !== undefined && !Array.isArray(file.from);
  const notes = notesAreTheArrows ? NO_NOTES : notesFromFile(file);
  return { target, arrows: withArrowsOfRule(arrows, rule, table), rule, ...notes };
}

/** What the short form `target: something` stands for. */
export function longFormOf(short: Scalar, table: SourceTable | undefined): FieldFile {
  if (typeof short !== 'string' || /^-?\d+(\.\d+)?$/.test(short)) return { constant: short };
  const isField = isPlainName(short) || findByName(table?.fields ?? [], short);
  return isField ? { from: short } : { expression: short };
}

function arrowsFromFile(file: FieldFile, table: SourceTable | undefined): Arrow[] {
  const arrow = (name: Scalar, notes: NotesFile): Arrow => ({
    source: findByName(table?.fields ?? [], text(name))?.name ?? text(name),
    ...notesFromFile(notes),
  });
  if (file.from === undefined) return [];
  if (!Array.isArray(file.from)) return [arrow(file.from, file)];
  return file.from.map((item) =>
    typeof item === 'object' ? arrow(item.field, item) : arrow(item, {}),
  );
}

function clashIn(file: FieldFile): string | undefined {
  const rules = (['copy', 'constant', 'values', 'references', 'expression'] as const).filter(
    (key) => file[key] !== undefined,
  );
  const [first, second] = rules;
  const readsExpression = second === 'expression' && (first === 'values' || first === 'references');
  if (second && !readsExpression) return `has both "${first}" and "${second}". Keep one of them.`;
  if (file.else !== undefined && !file.values) return 'has "else" without "values". Add "values".';
  return undefined;
}

function ruleFromFile(file: FieldFile): Rule | undefined {
  const expression = file.expression === undefined ? undefined : text(file.expression);
  if (file.values) {
    const entries = Object.entries(file.values).map(([from, to]) => ({ from, to: literal(to) }));
    const otherwise = file.else === undefined ? undefined : literal(file.else);
    return { kind: 'values', expression, entries, otherwise };
  }
  if (file.references !== undefined) {
    return { kind: 'reference', expression, table: text(file.references) };
  }
  if (expression !== undefined) return { kind: 'expression', expression };
  if (file.constant !== undefined) return { kind: 'constant', value: literal(file.constant) };
  return file.copy ? { kind: 'copy' } : undefined;
}

function literal(value: Scalar | null): Literal {
  return value === null ? null : String(value);
}
