import { Autocomplete } from '@mantine/core';
import { findByName } from '../../../spec/names/find-by-name.ts';
import { idFieldOf } from '../../../spec/target/id-field.ts';
import {
  FIELD_ROLES,
  MEASURES,
  type TargetField,
  type TargetTable,
} from '../../../spec/target/target-model.ts';
import { CALENDAR_PARTS, calendarPartOf } from '../../../spec/warehouse/calendar-parts.ts';
import { withReference } from '../../../spec/warehouse/edits/set-kind.ts';
import {
  DATES,
  FIELD_SETTINGS,
  type FieldSetting,
  isMart,
  isOfKind,
  MEMBER_KINDS,
  ROLE_SETTINGS,
} from '../../../spec/warehouse/model-settings.ts';
import { Form, optional, type Part, part, sideBySide } from '../../map/forms/form.tsx';
import forms from '../../map/forms/forms.module.css';
import { choiceOf, LineInput, TYPING } from '../../map/forms/plain-inputs.tsx';
import { pathsFrom } from './field-paths.ts';
import { namesOfFields, OneName, Tick } from './model-inputs.tsx';

type FieldPart = Part<TargetField>;

const USUAL_TYPES =
  'integer bigint float decimal(18,2) boolean date datetime varchar(100) text'.split(' ');
const MOST_OFFERED = 60;

const OptionalLine = optional(LineInput);

export const TYPE: FieldPart = ({ value: field, onChange }) => (
  <Autocomplete
    label="Type"
    data={USUAL_TYPES}
    filter={({ options }) => options}
    value={field.type}
    onChange={(type) => onChange({ ...field, type }, 'type')}
  />
);

function referencesPart(table: TargetTable): FieldPart {
  return ({ value: field, scope, onChange }) => (
    <OneName
      label="References"
      placeholder="Nothing"
      scope={scope}
      names={scope.model.tables.flatMap((each) => (isMart(each) ? [] : each.name))}
      value={field.references?.table}
      onChange={(name) =>
        onChange(withReference(field, table, name ? { table: name, field: '' } : undefined))
      }
    />
  );
}

/** A member is always referenced by its id. */
const REFERENCED_FIELD: FieldPart = ({ value: field, scope, onChange }) => {
  const parent = findByName(scope.model.tables, field.references?.table ?? '');
  const id = parent && idFieldOf(parent, scope.model)?.name;
  if (!parent || (isOfKind(parent, MEMBER_KINDS) && field.references?.field === (id ?? '')))
    return null;
  return (
    <OneName
      label="By its field"
      placeholder="Its id"
      scope={scope}
      names={namesOfFields(parent)}
      value={field.references?.field}
      onChange={(name = '') =>
        onChange({ ...field, references: { table: parent.name, field: name } })
      }
    />
  );
};

const OF_REFERENCE: FieldPart = sideBySide(
  part(
    'cardinality',
    choiceOf<TargetField['cardinality']>([
      [undefined, 'Many to one'],
      ['one-to-one', 'One to one'],
    ]),
    { label: 'Cardinality' },
  ),
  part('view', OptionalLine, { label: 'View for this role', placeholder: 'None' }),
);

const History = choiceOf<'2' | '3' | undefined>([
  [undefined, '1: a change overwrites'],
  ['2', '2: a change adds a version'],
  ['3', '3: the old value is kept beside it'],
]);

const Measure = choiceOf<TargetField['measure']>([
  [undefined, 'None'],
  ...MEASURES.map((each) => [each, each] as const),
]);

const PARTS: Readonly<Record<FieldSetting, (table: TargetTable) => FieldPart>> = {
  history:
    () =>
    ({ value: field, scope, onChange }) => (
      <History
        label="History"
        scope={scope}
        value={([undefined, undefined, '2', '3'] as const)[field.history ?? 1]}
        onChange={(chosen) => {
          const history = chosen && ({ 2: 2, 3: 3 } as const)[chosen];
          onChange({ ...field, history, previous: history === 3 ? field.previous : undefined });
        }}
      />
    ),
  previous:
    (table) =>
    ({ value: field, scope, onChange }) =>
      (field.history === 3 || field.previous) && (
        <OneName
          label="The old value goes to"
          scope={scope}
          names={namesOfFields(table).filter((name) => name !== field.name)}
          value={field.previous}
          onChange={(previous) => onChange({ ...field, previous })}
        />
      ),
  measure: () => part('measure', Measure, { label: 'Measure' }),
  of:
    (table) =>
    ({ value: field, scope: { model }, onChange }) => {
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
    },
  lag:
    (table) =>
    ({ value: field, scope, onChange }) => {
      const names = namesOfFields(table, DATES);
      const [from, to] = field.lag ?? [];
      const set = (first?: string, last?: string): void =>
        onChange({ ...field, lag: first && last ? [first, last] : undefined });
      const other = (name?: string): string | undefined => names.find((each) => each !== name);
      return (
        (names.length > 1 || field.lag) && (
          <div className={forms.pair}>
            <OneName
              label="Lag: days from"
              {...{ scope, names }}
              value={from}
              onChange={(name) => set(name, to ?? other(name))}
            />
            <OneName
              label="Until"
              {...{ scope, names }}
              value={to}
              onChange={(name) => set(from ?? other(name), name)}
            />
          </div>
        )
      );
    },
  part:
    () =>
    ({ value: field, scope, onChange }) => {
      const implied = calendarPartOf({ ...field, part: undefined });
      return (
        !field.primaryKey && (
          <OneName
            label="Part of the date"
            placeholder={implied ? `By its name: ${implied.name}` : 'Choose one'}
            scope={scope}
            names={CALENDAR_PARTS.map(({ name }) => name)}
            value={field.part}
            onChange={(name) => onChange({ ...field, part: name })}
          />
        )
      );
    },
};

function rolePart(table: TargetTable): FieldPart {
  return ({ value: field, scope, onChange }) => {
    const roles = FIELD_ROLES.filter((role) => isOfKind(table, ROLE_SETTINGS[role].kinds));
    return (
      (roles.length > 0 || field.role) && (
        <OneName
          label="Role"
          scope={scope}
          names={roles}
          value={field.role}
          onChange={(name) =>
            onChange({ ...field, role: FIELD_ROLES.find((role) => role === name) })
          }
        />
      )
    );
  };
}

const RARE_PARTS: readonly FieldPart[] = [
  sideBySide(
    ({ value: field, ...rest }) => (
      <Tick
        {...rest}
        label="Required"
        value={field.required}
        onChange={(ticked) => rest.onChange({ ...field, required: !!ticked })}
      />
    ),
    part('primaryKey', Tick, { label: 'Primary key' }),
  ),
  part('description', OptionalLine, { label: 'Description of the field' }),
  part('domain', OptionalLine, { label: 'Domain of its concepts', placeholder: 'None' }),
];

const MORE: FieldPart = (editing) => (
  <details className={forms.more}>
    <summary>More settings</summary>
    <div>
      <Form parts={RARE_PARTS} {...editing} />
    </div>
  </details>
);

const ORDER: readonly FieldSetting[] = ['history', 'previous', 'of', 'measure', 'lag', 'part'];

/** Those of its table's kind, and any other that it has, which can then be removed. */
export function fieldParts(field: TargetField, table: TargetTable): FieldPart[] {
  const shown = ORDER.filter((key) => isOfKind(table, FIELD_SETTINGS[key]) || field[key]);
  const isReference = field.references || field.view || field.cardinality;
  return [
    ...shown.map((key) => PARTS[key](table)),
    sideBySide(referencesPart(table), rolePart(table)),
    REFERENCED_FIELD,
    (editing) => isReference && OF_REFERENCE(editing),
    MORE,
  ];
}
