import { Autocomplete } from '@mantine/core';
import type { ReactNode } from 'react';
import { findByName } from '../../../spec/names/find-by-name.ts';
import { namesOf } from '../../../spec/names/named.ts';
import { MEASURES, type TargetField, type TargetTable } from '../../../spec/target/target-model.ts';
import { CALENDAR_PARTS, calendarPartOf } from '../../../spec/warehouse/calendar-parts.ts';
import { DATES, type FieldSetting } from '../../../spec/warehouse/model-settings.ts';
import { type Editing, part, TYPING } from '../../forms/form.tsx';
import forms from '../../forms/forms.module.css';
import { choiceOf } from '../../forms/plain-inputs.tsx';
import { pathsFrom } from './field-paths.ts';
import { namesOfFields, OneName } from './model-inputs.tsx';

const MOST_OFFERED = 60;

const History = choiceOf<2 | 3 | undefined>([
  [undefined, '1: a change overwrites'],
  [2, '2: a change adds a version'],
  [3, '3: the old value is kept beside it'],
]);

const Measure = choiceOf<TargetField['measure']>([
  [undefined, 'None'],
  ...MEASURES.map((each) => [each, each] as const),
]);

type SettingProps = Editing<TargetField> & { readonly table: TargetTable };

/** The input for each setting that only the fields of some kinds of table have. */
export const SETTING_INPUTS: Readonly<Record<FieldSetting, (props: SettingProps) => ReactNode>> = {
  history: historyInput,
  previous: previousInput,
  measure: part<TargetField, 'measure'>('measure', Measure, { label: 'Measure' }),
  of: originInput,
  lag: lagInput,
  part: calendarPartInput,
};

function historyInput({ value: field, scope, onChange }: SettingProps): ReactNode {
  return (
    <History
      label="History"
      scope={scope}
      value={field.history === 1 ? undefined : field.history}
      onChange={(history) =>
        onChange({ ...field, history, previous: history === 3 ? field.previous : undefined })
      }
    />
  );
}

function previousInput({ value: field, table, scope, onChange }: SettingProps): ReactNode {
  if (field.history !== 3 && !field.previous) return null;
  return (
    <OneName
      label="The old value goes to"
      scope={scope}
      names={namesOfFields(table).filter((name) => name !== field.name)}
      value={field.previous}
      onChange={(previous) => onChange({ ...field, previous })}
    />
  );
}

function originInput({ value: field, table, scope: { model }, onChange }: SettingProps): ReactNode {
  const origin = findByName(model.tables, table.of ?? '');
  return (
    <Autocomplete
      label="Made from the field"
      placeholder={field.name}
      limit={MOST_OFFERED}
      data={origin ? pathsFrom(origin, model) : []}
      value={field.of ?? ''}
      onChange={(of) => onChange({ ...field, of }, `of ${TYPING}`)}
    />
  );
}

/** A lag needs both its ends, so choosing one fills in the other. */
function lagInput({ value: field, table, scope, onChange }: SettingProps): ReactNode {
  const names = namesOfFields(table, DATES);
  if (names.length < 2 && !field.lag) return null;
  const [from, to] = field.lag ?? [];
  const set = (first?: string, last?: string): void =>
    onChange({ ...field, lag: first && last ? [first, last] : undefined });
  const other = (name?: string): string | undefined => names.find((each) => each !== name);
  return (
    <div className={forms.pair}>
      <OneName
        label="Lag: days from"
        scope={scope}
        names={names}
        value={from}
        onChange={(name) => set(name, to ?? other(name))}
      />
      <OneName
        label="Until"
        scope={scope}
        names={names}
        value={to}
        onChange={(name) => set(from ?? other(name), name)}
      />
    </div>
  );
}

function calendarPartInput({ value: field, scope, onChange }: SettingProps): ReactNode {
  if (field.primaryKey) return null;
  const implied = calendarPartOf({ ...field, part: undefined });
  return (
    <OneName
      label="Part of the date"
      placeholder={implied ? `By its name: ${implied.name}` : 'Choose one'}
      scope={scope}
      names={namesOf(CALENDAR_PARTS)}
      value={field.part}
      onChange={(name) => onChange({ ...field, part: name })}
    />
  );
}
