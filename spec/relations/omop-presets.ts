import { EHR } from '../concepts/concept.ts';
import { isPlainName } from '../expression/tokens.ts';
import type { TableMapping } from '../mapping/spec.ts';
import { sameName } from '../names/find-by-name.ts';
import type { Expansion } from './presets.ts';
import type { NamedExpression, Preset, Relation, Step, StepOf } from './relation.ts';
import { EVENTS } from './table-names.ts';

/** The days that OHDSI's conventions allow between the members of an era. */
export const ERA_GAP = '30';

/** The type concept of a row that is worked out. */
const STANDARD_ALGORITHM = '32882';

const INGREDIENTS = 'ingredients of loaded drugs';

/** Finding the ingredients of each drug once is far cheaper than doing so for each exposure. */
export const PRESET_RELATIONS: readonly Relation[] = [
  {
    kind: 'steps',
    name: INGREDIENTS,
    logic: 'Each loaded drug concept, with each of its ingredients.',
    comment: '',
    from: 'target.drug_exposure',
    steps: [
      { kind: 'distinct', fields: ['drug_concept_id'] },
      {
        ...join('vocabulary.concept_ancestor', 'a', 'drug_concept_id = a.descendant_concept_id'),
        reason: 'the drug is not in concept_ancestor',
      },
      {
        ...join(
          'vocabulary.concept',
          'c',
          "a.ancestor_concept_id = c.concept_id and c.concept_class_id = 'Ingredient' and " +
            "c.vocabulary_id in ('RxNorm', 'RxNorm Extension')",
        ),
        join: 'semi',
        reason: 'the ancestor is not an RxNorm ingredient',
      },
      derive({ ingredient_id: 'a.ancestor_concept_id' }),
      { kind: 'distinct', fields: ['drug_concept_id', 'ingredient_id'] },
    ],
  },
];

export function visits(preset: Preset, { key }: TableMapping): Expansion {
  const { person = 'null', per, gap = '0' } = preset;
  const { steps, start, end } = interval(preset.start ?? 'null', preset.end);
  return {
    steps: [...steps, { ...merge(start, end, [person, ...per], gap), member: key }],
    key,
    fields: {
      person_id: { kind: 'reference', expression: person, table: 'person' },
      visit_start_date: start,
      visit_start_datetime: start,
      visit_end_date: end,
      visit_end_datetime: end,
      visit_type_concept_id: { kind: 'constant', value: EHR },
    },
  };
}

/** Two fields for an interval. The source's own serve where they can, so that reasons name them. */
function interval(start: string, end = start): { steps: Step[]; start: string; end: string } {
  if (isPlainName(start) && isPlainName(end) && !sameName(start, end)) {
    return { steps: [], start, end };
  }
  return { steps: [derive({ starts: start, ends: end })], start: 'starts', end: 'ends' };
}

/** Without a gap, a person has one period, from the first event to the last. */
export function observationPeriod(preset: Preset, { from }: TableMapping): Expansion {
  const isLoaded = from === EVENTS;
  const { person = 'person_id', gap } = preset;
  const given = preset.end ?? (isLoaded ? 'end_date' : undefined);
  const { steps, start, end } = interval(preset.start ?? 'start_date', given);
  // The ledger names the field that is grouped by, so the source's own serves where it can.
  const observed = isPlainName(person) ? person : 'period_person';
  const whole: Step = {
    kind: 'group',
    fields: [observed],
    aggregates: named({ period_start: 'min(period_start)', period_end: 'max(period_end)' }),
  };
  return {
    steps: [
      ...steps,
      derive({
        ...(observed !== person && { [observed]: person }),
        period_start: `cast(${start} as date)`,
        period_end: `greatest(period_start, cast(${end} as date))`,
      }),
      gap === undefined ? whole : merge('period_start', 'period_end', [observed], gap),
    ],
    key: gap === undefined ? [observed] : [observed, 'period_start'],
    fields: {
      person_id: isLoaded ? observed : { kind: 'reference', expression: observed, table: 'person' },
      observation_period_start_date: 'period_start',
      observation_period_end_date: 'period_end',
      period_type_concept_id: { kind: 'constant', value: STANDARD_ALGORITHM },
    },
  };
}

export function conditionEra({ gap = ERA_GAP, per }: Preset): Expansion {
  const group = ['person_id', 'condition_concept_id', ...per];
  return {
    steps: [
      { kind: 'filter', condition: 'condition_concept_id <> 0', reason: 'the row has no concept' },
      derive({
        era_start: 'condition_start_date',
        era_end: 'greatest(era_start, coalesce(condition_end_date, add_days(era_start, 1)))',
      }),
      merge('era_start', 'era_end', group, gap, { occurrences: 'count()' }),
    ],
    key: [...group, 'era_start'],
    fields: {
      person_id: 'person_id',
      condition_concept_id: 'condition_concept_id',
      condition_era_start_date: 'era_start',
      condition_era_end_date: 'era_end',
      condition_occurrence_count: 'occurrences',
    },
  };
}

/** Exposures that overlap merge first, so that a day under two of them counts once in `gap_days`. */
export function drugEra({ gap = ERA_GAP, per }: Preset): Expansion {
  const group = ['person_id', 'i.ingredient_id', ...per];
  const supplied = 'add_days(era_start, case when days_supply > 0 then days_supply else 1 end)';
  return {
    steps: [
      { kind: 'filter', condition: 'drug_concept_id <> 0', reason: 'the row has no concept' },
      {
        ...join(INGREDIENTS, 'i', 'drug_concept_id = i.drug_concept_id'),
        reason: 'the vocabulary has no ingredient for the drug',
      },
      derive({
        era_start: 'drug_exposure_start_date',
        era_end: `greatest(era_start, coalesce(drug_exposure_end_date, ${supplied}))`,
      }),
      merge('era_start', 'era_end', group, '0', { exposures: 'count()' }),
      merge('era_start', 'era_end', group, gap, {
        exposures: 'sum(exposures)',
        days_exposed: 'sum(days_between(era_start, era_end))',
      }),
    ],
    key: [...group, 'era_start'],
    fields: {
      person_id: 'person_id',
      drug_concept_id: 'i.ingredient_id',
      drug_era_start_date: 'era_start',
      drug_era_end_date: 'era_end',
      drug_exposure_count: 'exposures',
      gap_days: 'days_between(era_start, era_end) - days_exposed',
    },
  };
}

function named(values: Readonly<Record<string, string>>): NamedExpression[] {
  return Object.entries(values).map(([name, expression]) => ({ name, expression }));
}

function derive(values: Readonly<Record<string, string>>): Step {
  return { kind: 'derive', values: named(values) };
}

function join(table: string, as: string, on: string): StepOf<'join'> {
  return { kind: 'join', table, as, on, join: 'inner', expect: 'many-to-many' };
}

function merge(
  start: string,
  end: string,
  per: readonly string[],
  gap: string,
  aggregates: Readonly<Record<string, string>> = {},
): StepOf<'merge'> {
  return { kind: 'merge', start, end, per, gap, member: [], aggregates: named(aggregates) };
}
