import { declaredType } from '../../expression/value-type.ts';
import { findByName, sameName } from '../../names/find-by-name.ts';
import type { Parameter } from '../../relations/relation.ts';
import { idFieldOf } from '../../target/id-field.ts';
import {
  domainOfTable,
  STEM_FIELDS,
  STEM_TABLE,
  withOptionalDomain,
} from '../../target/stem-table.ts';
import type { TargetModel, TargetTable } from '../../target/target-model.ts';
import { bareField, bareTable } from '../bare-source.ts';
import { fillProblem, isError, mappingProblem, type Problem } from '../check/problem.ts';
import type { FieldMapping, SourceTable, TableMapping } from '../spec.ts';
import { resolveMapping } from './resolve-mapping.ts';
import type { ResolvedMapping } from './resolved-mapping.ts';

/**
 * A mapping into the stem table. Each row is numbered in the table that it goes to, so what the
 * mapping puts into `id` serves as its key. Its domain may be left to its concept.
 */
export function intoStem(resolved: ResolvedMapping): ResolvedMapping {
  const { id } = resolved;
  const fills = resolved.fills
    .filter(({ field }) => field !== id?.field)
    .map((fill) => ({ ...fill, field: withOptionalDomain(fill.field) }));
  return { ...resolved, fills, id: id && { ...id, isNumbered: true } };
}

/** A mapping out of the stem table. To an event table it is a route, and else it only documents. */
export function resolveRoute(
  written: TableMapping,
  target: TargetTable,
  model: TargetModel,
  parameters: readonly Parameter[] | undefined,
): ResolvedMapping {
  const idField = idFieldOf(target, model);
  const fields = written.fields.filter((field) => !sameName(field.target, idField?.name ?? ''));
  const stem = findByName(model.tables, STEM_TABLE);
  const defaultEnd = fields.find((field) => isRequiredEnd(field, target));
  const mapping = {
    ...written,
    key: [],
    fields: fields.map((field) => (field === defaultEnd ? impliedEnd(field, stem) : asCopy(field))),
  };
  const resolved = resolveMapping(mapping, stem && asSource(stem), target, model, parameters);
  const problems = [...resolved.problems.filter(isError), ...unrunnableParts(resolved)];
  const domain = domainOfTable(target.name);
  if (!domain) return { mapping: written, key: [], fills: [], problems };
  return {
    ...resolved,
    problems,
    route: { table: target.name, domain, defaultEnd: defaultEnd?.target },
  };
}

function asSource({ name, fields }: TargetTable): SourceTable {
  const typed = fields.map(({ name, type }) => {
    const storedAs = declaredType(type);
    return { ...bareField(name, type), storedAs: storedAs === 'text' ? undefined : storedAs };
  });
  return { ...bareTable(name, typed), stem: true };
}

/** The stem table's arrows are fixed, so prose on one explains it and does not hold it back. */
function asCopy(field: FieldMapping): FieldMapping {
  return field.rule || field.arrows.length !== 1 ? field : { ...field, rule: { kind: 'copy' } };
}

function isRequiredEnd(field: FieldMapping, target: TargetTable): boolean {
  const isCopy = asCopy(field).rule?.kind === 'copy' && field.arrows[0]?.source === STEM_FIELDS.end;
  return isCopy && !!findByName(target.fields, field.target)?.required;
}

/**
 * A mapping cannot know which of its codes are drugs, the only events that must have an end. By the
 * CDM's convention, that is the last day of the supply.
 */
function impliedEnd(field: FieldMapping, stem: TargetTable | undefined): FieldMapping {
  const { start, end } = STEM_FIELDS;
  const supplied = findByName(stem?.fields ?? [], 'days_supply')
    ? `case when days_supply > 0 then add_days(${start}, days_supply - 1) else ${start} end`
    : start;
  const expression = `coalesce(${end}, ${supplied})`;
  return { ...field, rule: { kind: 'expression', expression } };
}

function unrunnableParts({ mapping, fills }: ResolvedMapping): Problem[] {
  const remedy = 'Move it to the mappings into the stem table.';
  const rules = fills
    .filter(({ kind }) => kind !== 'value')
    .map((fill) =>
      fillProblem(
        'error',
        mapping,
        fill,
        `Out of the stem table, a field is a copy, a constant or an expression. ${remedy}`,
      ),
    );
  if (!mapping.steps?.length) return rules;
  const message = `A mapping out of the stem table can have no step. ${remedy}`;
  return [...rules, mappingProblem('error', mapping, message)];
}
