import { NumberInput } from '@mantine/core';
import type { ReactNode } from 'react';
import {
  DEFAULT_LOOK_BACK,
  type Incremental,
  LONGEST_LOOK_BACK,
} from '../../../spec/incremental/incremental.ts';
import { type Editing, Form, type Part, part } from '../../forms/form.tsx';
import forms from '../../forms/forms.module.css';
import { FieldsInput } from '../../forms/list-inputs.tsx';
import { choiceOf, OptionalValue } from '../../forms/plain-inputs.tsx';
import { MoreOptions } from '../../widgets/more-options.tsx';

const Sign = choiceOf<Incremental['by'] | undefined>([
  [undefined, 'All rows'],
  ['audit', 'What changed, by audit columns'],
  ['version', 'What changed, by a version number'],
  ['keys', 'What changed, by comparing every key'],
]);

const STAMPS: Readonly<Record<Incremental['by'], readonly Part<Incremental>[]>> = {
  audit: [
    part('columns', FieldsInput, {
      label: 'Audit columns',
      description: 'The latest of these times says when a row last changed.',
      placeholder: 'Choose a field',
    }),
  ],
  version: [
    part('columns', FieldsInput, {
      label: 'Version',
      description: 'A number that grows. The highest version of a key wins.',
      placeholder: 'Choose a field',
    }),
  ],
  keys: [],
};

const VOIDED_WHEN: Part<Incremental> = ({ value, scope, onChange }) => (
  <OptionalValue
    label="A row is voided when"
    placeholder="Never"
    scope={scope}
    value={value.voidedWhen}
    onChange={(voidedWhen, typing) =>
      onChange(
        { ...value, voidedWhen, voided: voidedWhen ? value.voided : undefined },
        typing && 'voided',
      )
    }
  />
);

const VOIDED: Part<Incremental> = part(
  'voided',
  choiceOf<Incremental['voided']>([
    [undefined, 'As usual: delete it, but flag a member'],
    ['delete', 'Delete it'],
    ['flag', 'Flag it'],
  ]),
  { label: 'If a row is voided' },
);

const DELETED: Part<Incremental> = part(
  'deleted',
  choiceOf<Incremental['deleted']>([
    [undefined, 'As usual: keep it, unless it came from the target'],
    ['keep', 'Keep it'],
    ['delete', 'Delete it'],
    ['flag', 'Flag it'],
  ]),
  { label: 'If the source no longer has a row' },
);

const PER: Part<Incremental> = part('per', FieldsInput, {
  label: 'What changes as a whole',
  description: 'Such as an entity with its children.',
  placeholder: 'The key',
});

const LOOK_BACK: Part<Incremental> = ({ value, onChange }) =>
  value.by !== 'keys' && (
    <NumberInput
      label="Latest rows to read again"
      description="They catch a change that was committed late."
      hideControls
      allowNegative={false}
      allowDecimal={false}
      placeholder={String(DEFAULT_LOOK_BACK)}
      value={value.lookBack ?? ''}
      onChange={(rows) =>
        onChange(
          { ...value, lookBack: Math.min(LONGEST_LOOK_BACK, Number(rows)) || undefined },
          'look back',
        )
      }
    />
  );

/** Whether a mapping loads all its rows, or how it tells what changed. */
export function IncrementalForm({
  value,
  scope,
  onChange,
}: Editing<Incremental | undefined>): ReactNode {
  const editing = value && { value, scope, onChange };
  return (
    <>
      <Sign
        label="Each run loads"
        scope={scope}
        value={value?.by}
        onChange={(by) => {
          const stampless = by === 'keys' && { columns: [], lookBack: undefined };
          onChange(by && { columns: [], per: [], ...value, ...stampless, by });
        }}
      />
      {editing && (
        <section aria-label="Incremental loading" className={forms.card}>
          <div className={forms.body} style={{ border: 'none' }}>
            <Form parts={STAMPS[value.by]} {...editing} />
            {VOIDED_WHEN(editing)}
            {value.voidedWhen && VOIDED(editing)}
            {DELETED(editing)}
            <MoreOptions title="More options">
              <Form parts={[PER, LOOK_BACK]} {...editing} />
            </MoreOptions>
          </div>
        </section>
      )}
    </>
  );
}
