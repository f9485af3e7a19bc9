import { blocksLoad } from '../mapping/check/problem.ts';
import { applyChanges } from '../mapping/edits/spec-change.ts';
import { resolveSpec } from '../mapping/resolve/resolve-spec.ts';
import type { Spec, TableMapping } from '../mapping/spec.ts';
import { sameName } from '../names/find-by-name.ts';
import { type Draft, draftMapping, fillMapping, withSpec } from './draft-mapping.ts';
import type { Knowledge } from './knowledge.ts';
import { ENTITIES, likelyTables, loadPlace } from './likely-tables.ts';
import { suggestTables } from './suggest-tables.ts';
import type { TableSuggestion } from './suggestion.ts';

export interface SpecDraft extends Draft {
  /** All table suggestions. The confident ones are in the draft. */
  readonly tables: readonly TableSuggestion[];
}

/** Adds the likely table mappings, and then fills the open fields of the spec's own. */
export function draftSpec(knowledge: Knowledge, isLenient = false): SpecDraft {
  const withTables = draftTables(knowledge, isLenient);
  const drafts: Draft[] = [withTables];
  for (const { id } of knowledge.spec.mappings) {
    drafts.push(fillMapping(knowledgeAfter(drafts, knowledge), id));
  }
  drafts.push(...runnableWithoutVocabulary(knowledge, knowledgeAfter(drafts, knowledge).spec));
  return { ...joinDrafts(drafts, knowledge), tables: withTables.tables };
}

/** Adds those that can run as they are, or with `isLenient` all likely ones. */
export function draftTables(knowledge: Knowledge, isLenient = false): SpecDraft {
  const tables = suggestTables(knowledge);
  const outcomes = new Map<TableSuggestion, Partial<TableSuggestion>>();
  const drafts: Draft[] = [];
  for (const table of likelyTables(tables, knowledge.spec)) {
    const { sourceTable, targetTable } = table;
    const added = draftMapping(knowledgeAfter(drafts, knowledge), sourceTable, targetTable);
    const lacks = lacksOf(withSpec(knowledge, added.spec));
    const through = added.spec.mappings.at(-1)?.fallback ? ', through the stem table' : '';
    const verdict = lacks.length === 0 ? { confident: true } : { lacks };
    outcomes.set(table, { ...verdict, reason: table.reason + through });
    if (lacks.length > 0 && !isLenient) continue;
    drafts.push(added);
    const isReferredTo = added.spec.mappings.some(
      ({ from, to }) => from === sourceTable && ENTITIES.includes(to),
    );
    if (!isReferredTo && through) drafts.push(madeOptional(added.spec, table));
  }
  const judged = tables.map((table) => ({ ...table, ...outcomes.get(table) }));
  return { ...joinDrafts(drafts, knowledge), tables: judged };
}

/** Adds the mappings that the user has picked, each with its confident fields. */
export function draftMappings(
  knowledge: Knowledge,
  pairs: readonly { from: string; to: string }[],
): Draft {
  const drafts: Draft[] = [];
  for (const { from, to } of pairs.toSorted((a, b) => loadPlace(a.to) - loadPlace(b.to))) {
    drafts.push(draftMapping(knowledgeAfter(drafts, knowledge), from, to));
  }
  return joinDrafts(drafts, knowledge);
}

/** Extracts differ in their tables of events. One that nobody chose should not stop the whole load. */
function madeOptional(spec: Spec, { sourceTable, targetTable }: TableSuggestion): Draft {
  const changes = [{ kind: 'optional', table: sourceTable } as const];
  const mapping = spec.mappings.at(-1)?.id ?? '';
  const reason = 'a source without it loads with a warning';
  const rule = `${sourceTable} is optional`;
  const applied = [{ mapping, sourceTable, targetTable, rule, reason, confident: true, changes }];
  return { spec: applyChanges(spec, changes), changes, applied };
}

/** A first draft should load before the analyst has downloaded a vocabulary. */
function runnableWithoutVocabulary({ spec: before, matches }: Knowledge, spec: Spec): Draft[] {
  const looksUp = ({ fields }: TableMapping): boolean =>
    fields.some(({ rule }) => rule?.kind === 'concept');
  const first = spec.mappings.find(looksUp);
  if (!first || matches || before.vocabulary || before.mappings.some(looksUp)) return [];
  const changes = [{ kind: 'optional-vocabulary' } as const];
  const place = { mapping: first.id, sourceTable: first.from, targetTable: first.to };
  const reason = 'until a run is given one, codes get concept 0';
  const applied = [
    { ...place, rule: 'the vocabulary is optional', reason, confident: true, changes },
  ];
  return [{ spec: applyChanges(spec, changes), changes, applied }];
}

// Each draft builds on the one before it.

function knowledgeAfter(drafts: readonly Draft[], start: Knowledge): Knowledge {
  return withSpec(start, drafts.at(-1)?.spec ?? start.spec);
}

function joinDrafts(drafts: readonly Draft[], start: Knowledge): Draft {
  return {
    spec: knowledgeAfter(drafts, start).spec,
    changes: drafts.flatMap(({ changes }) => changes),
    applied: drafts.flatMap(({ applied }) => applied),
  };
}

/** What keeps the last mapping from running, or from being referred to. */
function lacksOf({ spec, model }: Knowledge): string[] {
  const resolved = resolveSpec(spec, model).at(-1);
  if (!resolved) return [];
  const { mapping, fills, problems } = resolved;
  const blockers = problems.filter(blocksLoad);
  const awaited = fills.filter(
    (fill) =>
      fill.kind === 'reference' && !spec.mappings.some(({ to }) => sameName(to, fill.table.name)),
  );
  const lacks = [
    ...blockers.flatMap(
      ({ missing, place }) => missing ?? ('target' in place ? place.target : 'a format'),
    ),
    ...awaited.map(({ field }) => field.name),
    ...(ENTITIES.includes(mapping.to) && mapping.key.length === 0 ? ['a key'] : []),
  ];
  return fills.length === 0 && lacks.length === 0 ? ['any field'] : [...new Set(lacks)];
}
