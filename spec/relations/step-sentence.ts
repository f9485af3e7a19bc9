import type { Sentence } from '../sentence.ts';
import { listed, listedExpressions, listedNames } from '../sentence.ts';
import { ERA_GAP } from './presets.ts';
import type { NamedExpression, Preset, Step, StepOf } from './relation.ts';
import { splitOrder } from './step-expressions.ts';
import { joinAlias } from './table-names.ts';
import { unnestedNames, WHOLE_JSON } from './unnest.ts';

/** What a step does, in one sentence. */
export function stepSentence(step: Step): Sentence {
  const reason = 'reason' in step && step.reason ? [` (left out: ${step.reason})`] : [];
  return [...clause(step), ...reason, '.'];
}

export function presetSentence({ name, gap }: Preset): Sentence {
  switch (name) {
    case 'visits':
      return ['Merge a person’s rows ', ...closeness(gap ?? '0'), ' into one visit.'];
    case 'observation_period':
      return gap === undefined
        ? ['Give each person one period, from the first date to the last.']
        : ['Merge a person’s rows ', ...closeness(gap), ' into one period.'];
    case 'condition_era':
      return [
        'Merge a person’s occurrences of a condition ',
        ...closeness(gap ?? ERA_GAP),
        ' into one era.',
      ];
    case 'raw_json':
      return ['Keep every version of each entity, with its JSON text unchanged.'];
    case 'drug_era':
      return [
        'Merge a person’s exposures to an ingredient ',
        ...closeness(gap ?? ERA_GAP),
        ' into one era.',
      ];
  }
}

function clause(step: Step): Sentence {
  switch (step.kind) {
    case 'join':
      return joinClause(step);
    case 'filter':
      return ['Keep the rows where ', { expression: step.condition }];
    case 'derive':
      return ['Work out ', ...values(step.values)];
    case 'union':
      return ['Add the rows of ', ...listedNames(step.tables)];
    case 'distinct':
      return step.fields.length > 0
        ? ['Keep one row for each ', ...listedNames(step.fields)]
        : ['Keep one of rows that are alike in every field'];
    case 'group':
      return [...oneRowPer(step.fields), ...withValues(step.aggregates)];
    case 'pick':
      return [`Keep the ${step.which} row`, ...forEach(step.per), ...ordered(step.order)];
    case 'window':
      return ['Work out ', ...values(step.values), ...forEach(step.per), ...ordered(step.order)];
    case 'unpivot':
      return [
        ...['Make a row of each value in ', ...listedNames(step.fields), ', with the value in '],
        ...[{ name: step.value }, ' and its field’s name in ', { name: step.name }],
      ];
    case 'pivot':
      return pivotClause(step);
    case 'periods':
      return [
        ...[`Make a row for each ${step.every} from `, { expression: step.from }, ' to '],
        ...[{ expression: step.to }, ', with its first day in ', { name: step.start }],
        ...[' and its last in ', { name: step.end }],
      ];
    case 'unnest':
      return unnestClause(step);
    case 'merge':
      return [
        ...['Merge the intervals from ', { name: step.start }, ' to ', { name: step.end }],
        ...[' ', ...closeness(step.gap), ...forEach(step.per)],
        ...withValues(step.aggregates),
      ];
  }
}

function joinClause(step: StepOf<'join'>): Sentence {
  const where = [{ name: step.table }, ' (', { name: joinAlias(step) }, ') where '];
  const match = [...where, { expression: step.on }];
  if (step.join === 'semi') return ['Keep the rows that have a row of ', ...match];
  if (step.join === 'anti') return ['Keep the rows that have no row of ', ...match];
  const rows = step.expect.endsWith('many') ? 'every row' : 'the one row';
  const alone = step.expect.startsWith('one') ? ', which no other row may share' : '';
  const others = step.join === 'left' ? 'keep' : 'leave out';
  return [`Join each row to ${rows} of `, ...match, `${alone}, and ${others} the rows without one`];
}

function pivotClause({ by, per, value, columns }: StepOf<'pivot'>): Sentence {
  const places = columns.map((each): Sentence => [`“${each.value}” in `, { name: each.name }]);
  return [
    ...[...oneRowPer(per), ', with ', { expression: value }, ' for each value of '],
    ...[{ expression: by }, ': ', ...listed(places)],
  ];
}

function unnestClause(step: StepOf<'unnest'>): Sentence {
  const { json, value, place } = unnestedNames(step);
  const part = step.of === 'items' ? 'item of the array' : 'entry of the object';
  const at = step.path === WHOLE_JSON ? [] : [' at ', { expression: step.path }];
  return [
    ...[`Make a row of each ${part}`, ...at, ' in the JSON of ', { expression: step.json }],
    ...[', as ', ...listedNames([json, value, place])],
    `, and ${step.join === 'left' ? 'keep' : 'leave out'} the rows without one`,
  ];
}

function oneRowPer(fields: readonly string[]): Sentence {
  return fields.length > 0
    ? ['Make one row for each ', ...listedNames(fields)]
    : ['Make one row of all'];
}

function closeness(gap: string): Sentence {
  if (gap === '0') return ['that share a day'];
  return [
    'that are at most ',
    /^\d+$/.test(gap) ? gap : { expression: gap },
    gap === '1' ? ' day apart' : ' days apart',
  ];
}

function forEach(per: readonly string[]): Sentence {
  return per.length > 0 ? [' for each ', ...listedExpressions(per)] : [];
}

function ordered(order: readonly string[]): Sentence {
  const items = order
    .map(splitOrder)
    .map(
      ({ expression, isDescending }): Sentence => [
        { expression },
        ...(isDescending ? [' (descending)'] : []),
      ],
    );
  return items.length > 0 ? [', in the order of ', ...listed(items)] : [];
}

function withValues(list: readonly NamedExpression[]): Sentence {
  return list.length > 0 ? [', with ', ...values(list)] : [];
}

function values(list: readonly NamedExpression[]): Sentence {
  return listed(list.map(({ name, expression }) => [{ name }, ' as ', { expression }]));
}
