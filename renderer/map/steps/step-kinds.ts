import {
  ArrowDownUp,
  Braces,
  Calculator,
  CalendarRange,
  ChartGantt,
  Columns3,
  Combine,
  CopyMinus,
  Funnel,
  ListEnd,
  ListPlus,
  type LucideIcon,
  Rows3,
  Sigma,
} from 'lucide-react';
import type { NamedExpression, Step, StepOf } from '../../../spec/relations/relation.ts';
import { AGGREGATES, NEIGHBOURS, RANKS } from '../../../spec/relations/resolve/pipeline.ts';
import { type Part, part, sideBySide } from '../../forms/form.tsx';
import { FieldsInput, OrderInput, TablesInput } from '../../forms/list-inputs.tsx';
import { newFields } from '../../forms/named-rows.tsx';
import {
  choiceOf,
  FieldInput,
  LineInput,
  NewNameInput,
  OptionalLine,
  ValueInput,
} from '../../forms/plain-inputs.tsx';
import { JOIN_PARTS } from './join-parts.tsx';
import { PIVOT_PARTS } from './pivot-parts.tsx';

interface StepKind<Kind extends Step['kind']> {
  readonly label: string;
  readonly icon: LucideIcon;
  readonly help: string;
  /** The step as it is added. */
  readonly start: StepOf<Kind>;
  /** A few words for the closed step. */
  readonly summary: (step: StepOf<Kind>) => string;
  readonly parts: readonly Part<StepOf<Kind>>[];
}

const AggregatesInput = newFields('count()', AGGREGATES);

const REASON = { label: 'Reason', placeholder: 'Why the other rows go, for the ledger' };
const JOIN_REASON: Part<StepOf<'join'>> = part('reason', OptionalLine, REASON);
const PER = { label: 'For each', placeholder: 'All rows together' };
const ORDER = { label: 'In the order of', placeholder: 'Choose a field' };
const FIRST_FIELD = [{ name: 'field_1', expression: '' }];

const list = (items: readonly string[]): string => items.join(', ');
const names = (values: readonly NamedExpression[]): string => list(values.map(({ name }) => name));
const per = (items: readonly string[]): string => (items.length > 0 ? ` per ${list(items)}` : '');

export const STEP_KINDS: { readonly [Kind in Step['kind']]: StepKind<Kind> } = {
  join: {
    label: 'Join',
    icon: Combine,
    help: 'Add the fields of another table, or test for a match.',
    start: { kind: 'join', table: '', join: 'left', on: '', expect: 'many-to-one' },
    summary: ({ table, on }) => (on ? `${table} on ${on}` : table),
    parts: [...JOIN_PARTS, (editing) => editing.value.join !== 'left' && JOIN_REASON(editing)],
  },
  filter: {
    label: 'Filter',
    icon: Funnel,
    help: 'Keep the rows that meet a condition.',
    start: { kind: 'filter', condition: '' },
    summary: ({ condition }) => condition,
    parts: [
      part('condition', ValueInput, { label: 'Keep rows where', placeholder: 'stop is not null' }),
      part('reason', OptionalLine, REASON),
    ],
  },
  derive: {
    label: 'Calculate',
    icon: Calculator,
    help: 'Work out new fields for the steps and rules after it.',
    start: { kind: 'derive', values: FIRST_FIELD },
    summary: ({ values }) => names(values),
    parts: [part('values', newFields('year(born)'), { label: 'New fields' })],
  },
  union: {
    label: 'Union',
    icon: ListPlus,
    help: 'Append the rows of other tables, field by name.',
    start: { kind: 'union', tables: [] },
    summary: ({ tables }) => list(tables),
    parts: [part('tables', TablesInput, { label: 'Append', placeholder: 'Choose a table' })],
  },
  distinct: {
    label: 'Distinct',
    icon: CopyMinus,
    help: 'Keep these fields, and each combination once.',
    start: { kind: 'distinct', fields: [] },
    summary: ({ fields }) => list(fields) || 'all fields',
    parts: [part('fields', FieldsInput, { label: 'Fields', placeholder: 'All of them' })],
  },
  group: {
    label: 'Group',
    icon: Sigma,
    help: 'One row for each group, with counts, sums or extremes.',
    start: { kind: 'group', fields: [], aggregates: [] },
    summary: ({ fields, aggregates }) => names(aggregates) + per(fields),
    parts: [
      part('fields', FieldsInput, PER),
      part('aggregates', AggregatesInput, { label: 'Aggregates' }),
    ],
  },
  pick: {
    label: 'Pick one',
    icon: ListEnd,
    help: 'Keep the first or the last row of each group.',
    start: { kind: 'pick', which: 'first', per: [], order: [] },
    summary: (step) => step.which + per(step.per),
    parts: [
      part(
        'which',
        choiceOf([
          ['first', 'The first row'],
          ['last', 'The last row'],
        ]),
        { label: 'Keep' },
      ),
      part('per', FieldsInput, PER),
      part('order', OrderInput, ORDER),
      part('reason', OptionalLine, REASON),
    ],
  },
  window: {
    label: 'Window',
    icon: ArrowDownUp,
    help: 'Number the rows, or read from the row before or after.',
    start: { kind: 'window', values: FIRST_FIELD, per: [], order: [] },
    summary: (step) => names(step.values) + per(step.per),
    parts: [
      part('values', newFields('lag(id)', [...RANKS, ...NEIGHBOURS, ...AGGREGATES]), {
        label: 'New fields',
      }),
      part('per', FieldsInput, PER),
      part('order', OrderInput, ORDER),
    ],
  },
  unpivot: {
    label: 'Wide to long',
    icon: Rows3,
    help: 'A row for each of several fields, such as dx1 to dx9.',
    start: { kind: 'unpivot', fields: [], name: 'name', value: 'value' },
    summary: ({ fields }) => list(fields),
    parts: [
      part('fields', FieldsInput, { label: 'Fields', placeholder: 'Choose a field' }),
      sideBySide(
        part('name', NewNameInput, { label: 'Their name goes into' }),
        part('value', NewNameInput, { label: 'Their value goes into' }),
      ),
    ],
  },
  pivot: {
    label: 'Long to wide',
    icon: Columns3,
    help: 'A field for each of several values, such as the months.',
    start: { kind: 'pivot', by: '', per: [], value: 'count()', columns: [] },
    summary: (step) => step.by + per(step.per),
    parts: PIVOT_PARTS,
  },
  periods: {
    label: 'Periods',
    icon: CalendarRange,
    help: 'A row for each day or month between two dates.',
    start: {
      kind: 'periods',
      from: '',
      to: '',
      every: 'month',
      start: 'period_start',
      end: 'period_end',
    },
    summary: ({ from, to, every }) => from && `each ${every} from ${from} to ${to}`,
    parts: [
      sideBySide(
        part('from', ValueInput, { label: 'From' }),
        part('to', ValueInput, { label: 'To' }),
      ),
      part(
        'every',
        choiceOf([
          ['month', 'Month'],
          ['day', 'Day'],
        ]),
        { label: 'A row for each' },
      ),
      sideBySide(
        part('start', NewNameInput, { label: 'Its first day goes into' }),
        part('end', NewNameInput, { label: 'Its last day goes into' }),
      ),
    ],
  },
  unnest: {
    label: 'Unnest JSON',
    icon: Braces,
    help: 'A row for each item of an array, or entry of an object.',
    start: { kind: 'unnest', json: '', of: 'items', path: '$', as: 'item', join: 'inner' },
    summary: ({ json, of, path }) => json && `${of} of ${path} in ${json}`,
    parts: [
      part('json', ValueInput, { label: 'JSON', placeholder: 'The field that holds it' }),
      sideBySide(
        part(
          'of',
          choiceOf([
            ['items', 'Item of an array'],
            ['entries', 'Entry of an object'],
          ]),
          { label: 'A row for each' },
        ),
        part('path', LineInput, { label: 'At the path', placeholder: '$.obs' }),
      ),
      part('as', NewNameInput, {
        label: 'Before the new fields’ names',
        description: 'They end in .json, .value, and .position or .key.',
      }),
      part(
        'join',
        choiceOf([
          ['inner', 'Is left out'],
          ['left', 'Is kept'],
        ]),
        { label: 'A row without any' },
      ),
    ],
  },
  merge: {
    label: 'Merge intervals',
    icon: ChartGantt,
    help: 'One row for intervals that overlap or lie close.',
    start: { kind: 'merge', start: '', end: '', per: [], gap: '0', member: [], aggregates: [] },
    summary: (step) => (step.start && `${step.start} to ${step.end}`) + per(step.per),
    parts: [
      sideBySide(
        part('start', FieldInput, { label: 'Start' }),
        part('end', FieldInput, { label: 'End' }),
      ),
      part('per', FieldsInput, PER),
      part('gap', ValueInput, { label: 'Longest gap, in days' }),
      part('member', FieldsInput, {
        label: 'Key of a member',
        description: 'A reference to any member then finds its group.',
        placeholder: 'None',
      }),
      part('aggregates', AggregatesInput, { label: 'Aggregates' }),
    ],
  },
};

/** A step's own entry, which takes that step. */
export function kindOf<Kind extends Step['kind']>(step: { readonly kind: Kind }): StepKind<Kind> {
  return STEP_KINDS[step.kind];
}
