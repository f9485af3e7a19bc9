import { Autocomplete } from '@mantine/core';
import { findByName } from '../../../spec/names/find-by-name.ts';
import { idFieldOf } from '../../../spec/target/id-field.ts';
import {
  FIELD_ROLES,
  type TargetField,
  type TargetTable,
} from '../../../spec/target/target-model.ts';
import { withReference } from '../../../spec/warehouse/edits/set-kind.ts';
import {
  FIELD_SETTINGS,
  type FieldSetting,
  isMart,
  isOfKind,
  MEMBER_KINDS,
  ROLE_SETTINGS,
} from '../../../spec/warehouse/model-settings.ts';
import { Form, type Part, part, sideBySide } from '../../forms/form.tsx';
import { choiceOf, OptionalLine } from '../../forms/plain-inputs.tsx';
import { MoreOptions } from '../../widgets/more-options.tsx';
import { SETTING_INPUTS } from './field-setting-parts.tsx';
import { namesOfFields, OneName, Tick } from './model-inputs.tsx';

type FieldPart = Part<TargetField>;

const USUAL_TYPES =
  'integer bigint float decimal(18,2) boolean date datetime varchar(100) text'.split(' ');

export const TYPE_PART: FieldPart = ({ value: field, onChange }) => (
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
  if (!parent || (isOfKind(parent, MEMBER_KINDS) && field.references?.field === (id ?? ''))) {
    return null;
  }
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
  <MoreOptions title="More options">
    <Form parts={RARE_PARTS} {...editing} />
  </MoreOptions>
);

const ORDER: readonly FieldSetting[] = ['history', 'previous', 'of', 'measure', 'lag', 'part'];

/** Those of its table's kind, and any other that it has, which can then be removed. */
export function fieldParts(field: TargetField, table: TargetTable): FieldPart[] {
  const shown = ORDER.filter((key) => isOfKind(table, FIELD_SETTINGS[key]) || field[key]);
  const isReference = field.references || field.view || field.cardinality;
  return [
    ...shown.map(
      (key): FieldPart =>
        (editing) =>
          SETTING_INPUTS[key]({ ...editing, table }),
    ),
    sideBySide(referencesPart(table), rolePart(table)),
    REFERENCED_FIELD,
    (editing) => isReference && OF_REFERENCE(editing),
    MORE,
  ];
}
