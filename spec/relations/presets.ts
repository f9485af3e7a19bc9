import { rawJson, rawJsonFault } from '../entities/raw-json-preset.ts';
import type { Incremental } from '../incremental/incremental.ts';
import { withArrowsOfRule } from '../mapping/field-rule.ts';
import { findFieldMapping } from '../mapping/find-mapping.ts';
import { type FieldMapping, NO_NOTES, type Rule, type TableMapping } from '../mapping/spec.ts';
import { findByName } from '../names/find-by-name.ts';
import type { TargetModel } from '../target/target-model.ts';
import { conditionEra, drugEra, observationPeriod, visits } from './omop-presets.ts';
import type { Preset, PresetName, Step } from './relation.ts';
import { EVENTS } from './table-names.ts';

// A preset is only a short way to write steps, a key and fields that a user could write too.

/** The tables that a preset joins where the mapping names none. */
export const PRESET_ENDS: Readonly<Record<PresetName, { from?: string; to?: string }>> = {
  visits: { to: 'visit_occurrence' },
  observation_period: { from: EVENTS, to: 'observation_period' },
  condition_era: { from: 'target.condition_occurrence', to: 'condition_era' },
  drug_era: { from: 'target.drug_exposure', to: 'drug_era' },
  raw_json: {},
};

export interface Expansion {
  readonly steps: readonly Step[];
  readonly key: readonly string[];
  /** By target field: a rule, or an expression. */
  readonly fields: Readonly<Record<string, Rule | string>>;
  readonly incremental?: Incremental;
}

const EXPANSIONS: Readonly<Record<PresetName, (preset: Preset, of: TableMapping) => Expansion>> = {
  visits,
  observation_period: observationPeriod,
  condition_era: conditionEra,
  drug_era: drugEra,
  raw_json: rawJson,
};

/** The mapping with its preset written out. Its `where` chooses the rows before they merge. */
export function expandPreset(mapping: TableMapping, model: TargetModel | undefined): TableMapping {
  const { preset, where } = mapping;
  if (!preset) return mapping;
  const { steps, key, fields, incremental } = EXPANSIONS[preset.name](preset, mapping);
  const target = findByName(model?.tables ?? [], mapping.to);
  const added = Object.entries(fields)
    .filter(([name]) => !findFieldMapping(mapping, name) && findByName(target?.fields ?? [], name))
    .map(([name, given]): FieldMapping => {
      const rule: Rule =
        typeof given === 'string' ? { kind: 'expression', expression: given } : given;
      return { target: name, rule, arrows: withArrowsOfRule([], rule, undefined), ...NO_NOTES };
    });
  const filter: Step[] = where === undefined ? [] : [{ kind: 'filter', condition: where }];
  return {
    ...mapping,
    preset: undefined,
    where: undefined,
    steps: [...(mapping.steps ?? []), ...filter, ...steps],
    key: mapping.key.length > 0 ? mapping.key : key,
    incremental: mapping.incremental ?? incremental,
    fields: [...added, ...mapping.fields],
  };
}

const OF_JSON = ['json', 'entity', 'version'] as const;
const OF_SOURCE = ['person', 'start', 'end'] as const;
const NOT_TAKEN: Readonly<Record<PresetName, readonly (keyof Preset)[]>> = {
  visits: OF_JSON,
  observation_period: ['per', ...OF_JSON],
  condition_era: [...OF_SOURCE, ...OF_JSON],
  drug_era: [...OF_SOURCE, ...OF_JSON],
  raw_json: [...OF_SOURCE, 'per', 'gap'],
};

/** What is wrong with a preset's options, in words. */
export function presetFault({ preset, from, key }: TableMapping): string | undefined {
  if (!preset) return undefined;
  const { name, per } = preset;
  const isEra = name.endsWith('_era');
  const given = { ...preset, per: per.length > 0, key: key.length > 0 };
  const list = (options: readonly (keyof typeof given)[], has: boolean): string =>
    options.flatMap((option) => (!!given[option] === has ? `"${option}"` : [])).join(' and ');

  const surplus = list(NOT_TAKEN[name], true);
  if (surplus) return `The preset ${name} takes no ${surplus}. Remove that.`;
  if (name === 'raw_json') return rawJsonFault(preset);
  if (isEra || from === EVENTS) return undefined;
  const lacking = list(name === 'visits' ? ['person', 'start', 'key'] : ['person', 'start'], false);
  return lacking ? `The preset ${name} needs ${lacking}. Name a source field for each.` : undefined;
}
