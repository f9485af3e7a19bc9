import type { Step } from '../../relations/relation.ts';
import { findMapping } from '../find-mapping.ts';
import type { Place } from '../place.ts';
import { replaceSource } from '../refit/replace-source.ts';
import type { Rule, SourceTable, Spec } from '../spec.ts';
import { editMapping } from './edit-mapping.ts';
import { addArrow, setRule } from './field-mappings.ts';
import { setComment, setLogic } from './notes.ts';
import { setFormat, setOptional } from './source-items.ts';
import { addMapping, nextMappingId, setFilter, setKey, setRowSettings } from './table-mappings.ts';

/** An edit as data, so that a suggestion or a fix can be shown, sent and then applied. */
export type SpecChange =
  | {
      readonly kind: 'add-mapping';
      readonly from: string;
      readonly to: string;
      readonly fallback?: string;
    }
  | { readonly kind: 'optional-vocabulary' }
  | { readonly kind: 'optional'; readonly table: string }
  | { readonly kind: 'key'; readonly mapping: string; readonly key: readonly string[] }
  | { readonly kind: 'filter'; readonly mapping: string; readonly condition: string }
  | {
      readonly kind: 'format';
      readonly table: string;
      readonly field: string;
      readonly format: string;
    }
  | { readonly kind: 'steps'; readonly owner: StepsOwner; readonly steps: readonly Step[] }
  /** The table's structure as a newer scan has it. */
  | { readonly kind: 'source-table'; readonly table: SourceTable }
  | FillChange;

/** A mapping, or a relation. */
export type StepsOwner = Extract<Place, { kind: 'mapping' | 'source-table' }>;

/** What it leaves out stays as it is. */
interface FillChange {
  readonly kind: 'fill';
  readonly mapping: string;
  readonly target: string;
  readonly source?: string;
  readonly rule?: Rule;
  readonly logic?: string;
  readonly comment?: string;
}

export function applyChanges(spec: Spec, changes: readonly SpecChange[]): Spec {
  return changes.reduce(applyChange, spec);
}

function applyChange(spec: Spec, change: SpecChange): Spec {
  switch (change.kind) {
    case 'add-mapping': {
      const { from, to, fallback } = change;
      const id = nextMappingId(spec, from, to);
      return setRowSettings(addMapping(spec, from, to), id, fallback ? { fallback } : {});
    }
    case 'optional-vocabulary':
      return { ...spec, optionalVocabulary: true };
    case 'optional':
      return setOptional(spec, { table: change.table }, true);
    case 'key':
      return setKey(spec, change.mapping, change.key);
    case 'filter':
      return setFilter(spec, change.mapping, change.condition);
    case 'format':
      return setFormat(spec, change.table, change.field, change.format);
    case 'steps':
      return withSteps(spec, change.owner, change.steps);
    case 'source-table': {
      const source = spec.source.map((old) =>
        old.name === change.table.name ? change.table : old,
      );
      return replaceSource(spec, source).spec;
    }
    case 'fill':
      return findMapping(spec, change.mapping) ? fill(spec, change) : spec;
  }
}

function withSteps(spec: Spec, owner: StepsOwner, steps: readonly Step[]): Spec {
  if (owner.kind === 'mapping') {
    return editMapping(spec, owner.mapping, (it) => Object.assign(it, { steps }));
  }
  const relations = spec.relations?.map((it) =>
    it.name === owner.table && it.kind === 'steps' ? { ...it, steps } : it,
  );
  return { ...spec, relations };
}

function fill(spec: Spec, { mapping, target, source, rule, logic, comment }: FillChange): Spec {
  const place = { kind: 'field', mapping, target } as const;
  let filled = source === undefined ? spec : addArrow(spec, { mapping, source, target });
  if (rule) filled = setRule(filled, place, rule);
  if (logic) filled = setLogic(filled, place, logic);
  return comment ? setComment(filled, place, comment) : filled;
}
