import { isPlainName } from '../../expression/tokens.ts';
import { findByName } from '../../names/find-by-name.ts';
import { type Scalar, text, textIfAny, texts } from '../../yaml/file-parts.ts';
import { withArrowsOfRule } from '../field-rule.ts';
import {
  type Arrow,
  type FieldMapping,
  type Literal,
  MISS_POLICIES,
  type MissPolicy,
  NO_NOTES,
  type Notes,
  type Rule,
  type SourceTable,
} from '../spec.ts';
import type { FieldFile, NotesFile } from './spec-file.ts';

const LOOKUPS = ['vocabulary', 'vocabularyFrom', 'usagi', 'sourceToConceptMap'] as const;
const CONCEPT_OPTIONS = ['concept', 'domain', 'label', 'several'] as const;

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
  const has = (key: keyof FieldFile): boolean => file[key] !== undefined;
  const lookup = LOOKUPS.filter(has).slice(0, 1);
  const rules = ['copy', 'constant', 'values', 'references', ...lookup, 'expression'] as const;
  const [first, second] = rules.filter(has);
  const readsExpression = second === 'expression' && first !== 'copy' && first !== 'constant';
  if (second && !readsExpression) return `has both "${first}" and "${second}". Keep one of them.`;
  if (file.else !== undefined && !file.values) return 'has "else" without "values". Add "values".';
  if (has('at') && !has('references')) return 'has "at" without "references". Add it.';
  if (lookup.length > 0 && file.missing !== conceptPolicy(file)) {
    return `has "missing: ${file.missing}", which is for references. Use reject, filter or empty.`;
  }
  if (lookup.length > 0) return undefined;
  const option = CONCEPT_OPTIONS.find(has);
  if (option) return `has "${option}" without "vocabulary" or "usagi". Add one of them.`;
  if (has('missing') && !has('references')) return 'has "missing" without "references". Add it.';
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
    const table = text(file.references);
    return { kind: 'reference', expression, table, missing: file.missing, at: textIfAny(file.at) };
  }
  if (LOOKUPS.some((key) => file[key] !== undefined)) {
    return {
      kind: 'concept',
      expression,
      vocabularies: texts(file.vocabulary),
      vocabularyFrom: textIfAny(file.vocabularyFrom),
      usagi: textIfAny(file.usagi),
      sourceToConceptMap: file.sourceToConceptMap,
      concept: file.concept ?? 'standard',
      domain: textIfAny(file.domain),
      label: textIfAny(file.label),
      several: file.several,
      missing: conceptPolicy(file),
    };
  }
  if (expression !== undefined) return { kind: 'expression', expression };
  if (file.constant !== undefined) return { kind: 'constant', value: literal(file.constant) };
  return file.copy ? { kind: 'copy' } : undefined;
}

function conceptPolicy({ missing }: FieldFile): MissPolicy | undefined {
  return MISS_POLICIES.find((policy) => policy === missing);
}

function literal(value: Scalar | null): Literal {
  return value === null ? null : String(value);
}
