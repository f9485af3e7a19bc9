import { listed, listedExpressions, listedNames, type Sentence, sentence } from '../sentence.ts';
import { ERA_GAP } from './omop-presets.ts';
import type { NamedExpression, Preset, Step, StepOf } from './relation.ts';
import { splitOrder } from './step-expressions.ts';
import { joinAlias } from './table-names.ts';
import { unnestedNames, WHOLE_JSON } from './unnest.ts';

/** What a step does, in one sentence. */
export function stepSentence(step: Step): Sentence {
  const reason = 'reason' in step && step.reason ? ` (left out: ${step.reason})` : '';
  return sentence`${clause(step)}${reason}.`;
}

export function presetSentence({ name, gap }: Preset): Sentence {
  switch (name) {
    case 'visits':
      return sentence`Merge a person’s rows ${closeness(gap ?? '0')} into one visit.`;
    case 'observation_period':
      return gap === undefined
        ? sentence`Give each person one period, from the first date to the last.`
        : sentence`Merge a person’s rows ${closeness(gap)} into one period.`;
    case 'condition_era':
      return sentence`Merge a person’s occurrences of a condition ${closeness(gap ?? ERA_GAP)} into one era.`;
    case 'drug_era':
      return sentence`Merge a person’s exposures to an ingredient ${closeness(gap ?? ERA_GAP)} into one era.`;
    case 'raw_json':
      return sentence`Keep every version of each entity, with its JSON text unchanged.`;
  }
}

function clause(step: Step): Sentence {
  switch (step.kind) {
    case 'join':
      return joinClause(step);
    case 'filter':
      return sentence`Keep the rows where ${{ expression: step.condition }}`;
    case 'derive':
      // A sentence for each, since a value's own words may hold commas and an "and".
      return step.values.flatMap(
        (value, at) => sentence`${at === 0 ? 'Work out' : '. Then work out'} ${values([value])}`,
      );
    case 'union':
      return sentence`Add the rows of ${listedNames(step.tables)}`;
    case 'distinct':
      return step.fields.length > 0
        ? sentence`Keep one row for each ${listedNames(step.fields)}`
        : sentence`Keep one of the rows that are alike in every field`;
    case 'group':
      return sentence`${oneRowPer(step.fields)}${withValues(step.aggregates)}`;
    case 'pick':
      return sentence`Keep the ${step.which} row${forEach(step.per)}${ordered(step.order)}`;
    case 'window':
      return sentence`Work out ${values(step.values)}${forEach(step.per)}${ordered(step.order)}`;
    case 'unpivot': {
      const places = sentence`the value in ${{ name: step.value }} and its field’s name in ${{ name: step.name }}`;
      return sentence`Make a row of each value in ${listedNames(step.fields)}, with ${places}`;
    }
    case 'pivot':
      return pivotClause(step);
    case 'periods': {
      const range = sentence`from ${{ expression: step.from }} to ${{ expression: step.to }}`;
      const places = sentence`its first day in ${{ name: step.start }} and its last in ${{ name: step.end }}`;
      return sentence`Make a row for each ${step.every} ${range}, with ${places}`;
    }
    case 'unnest':
      return unnestClause(step);
    case 'merge': {
      const intervals = sentence`the intervals from ${{ name: step.start }} to ${{ name: step.end }}`;
      return sentence`Merge ${intervals} ${closeness(step.gap)}${forEach(step.per)}${withValues(step.aggregates)}`;
    }
  }
}

function joinClause(step: StepOf<'join'>): Sentence {
  const match = sentence`${{ name: step.table }} (${{ name: joinAlias(step) }}) where ${{ expression: step.on }}`;
  if (step.join === 'semi') return sentence`Keep the rows that have a row of ${match}`;
  if (step.join === 'anti') return sentence`Keep the rows that have no row of ${match}`;
  const rows = step.expect.endsWith('many') ? 'every row' : 'the one row';
  const alone = step.expect.startsWith('one') ? ', which no other row may share' : '';
  return sentence`Join each row to ${rows} of ${match}${alone}, and ${rowsWithout(step)}`;
}

function pivotClause({ by, per, value, columns }: StepOf<'pivot'>): Sentence {
  const places = columns.map(({ name, value }) => sentence`“${value}” in ${{ name }}`);
  const cells = sentence`${{ expression: value }} for each value of ${{ expression: by }}`;
  return sentence`${oneRowPer(per)}, with ${cells}: ${listed(places)}`;
}

function unnestClause(step: StepOf<'unnest'>): Sentence {
  const { json, value, place } = unnestedNames(step);
  const part = step.of === 'items' ? 'item of the array' : 'entry of the object';
  const at = step.path === WHOLE_JSON ? [] : sentence` at ${{ expression: step.path }}`;
  const origin = sentence`each ${part}${at} in the JSON of ${{ expression: step.json }}`;
  return sentence`Make a row of ${origin}, as ${listedNames([json, value, place])}, and ${rowsWithout(step)}`;
}

function rowsWithout({ join }: StepOf<'join' | 'unnest'>): string {
  return `${join === 'left' ? 'keep' : 'leave out'} the rows without one`;
}

function oneRowPer(fields: readonly string[]): Sentence {
  if (fields.length === 0) return sentence`Make one row of all`;
  return sentence`Make one row for each ${listedNames(fields)}`;
}

function closeness(gap: string): Sentence {
  if (gap === '0') return sentence`that share a day`;
  const count = /^\d+$/.test(gap) ? gap : { expression: gap };
  return sentence`that are at most ${count} ${gap === '1' ? 'day' : 'days'} apart`;
}

function forEach(per: readonly string[]): Sentence {
  return per.length > 0 ? sentence` for each ${listedExpressions(per)}` : [];
}

function ordered(order: readonly string[]): Sentence {
  const items = order.map((item) => {
    const { expression, isDescending } = splitOrder(item);
    return sentence`${{ expression }}${isDescending ? ' (descending)' : ''}`;
  });
  return items.length > 0 ? sentence`, in the order of ${listed(items)}` : [];
}

function withValues(list: readonly NamedExpression[]): Sentence {
  return list.length > 0 ? sentence`, with ${values(list)}` : [];
}

function values(list: readonly NamedExpression[]): Sentence {
  return listed(list.map(({ name, expression }) => sentence`${{ name }} as ${{ expression }}`));
}
