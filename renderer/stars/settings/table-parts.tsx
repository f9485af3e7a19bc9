import { bareField, bareTable } from '../../../spec/mapping/bare-source.ts';
import type { SourceTable } from '../../../spec/mapping/spec.ts';
import { findByName } from '../../../spec/names/find-by-name.ts';
import {
  type Calendar,
  FACT_TYPES,
  type Hierarchy,
  type TargetTable,
} from '../../../spec/target/target-model.ts';
import { FACT_WORDS } from '../../../spec/warehouse/kind-words.ts';
import {
  DATES,
  isOfKind,
  TABLE_SETTINGS,
  type TableSetting,
} from '../../../spec/warehouse/model-settings.ts';
import { Form, optional, type Part, part, sideBySide } from '../../forms/form.tsx';
import { namedRows } from '../../forms/named-rows.tsx';
import { choiceOf, LineInput, OptionalValue, ProseInput } from '../../forms/plain-inputs.tsx';
import { pathsFrom } from './field-paths.ts';
import { namesOfFields, OneName, SomeNames } from './model-inputs.tsx';

const FactType = choiceOf<TargetTable['factType']>(
  // A file that spells out `transaction` shows the first choice too.
  FACT_TYPES.map((type) => [type === 'transaction' ? undefined : type, FACT_WORDS[type].label]),
);

const CALENDAR_FORM: readonly Part<Calendar>[] = [
  part(
    'grain',
    choiceOf([
      ['day', 'Day'],
      ['month', 'Month'],
    ]),
    { label: 'A row for each' },
  ),
  sideBySide(
    part('from', LineInput, { label: 'First day', placeholder: 'YYYY-MM-DD' }),
    part('to', LineInput, { label: 'Last day', placeholder: 'YYYY-MM-DD' }),
  ),
];

const Hierarchies = namedRows<Hierarchy>({
  noun: 'hierarchy',
  start: (name) => ({ name, levels: [] }),
  beside: ({ value: row, scope, onChange }) => (
    <SomeNames
      aria-label={`Levels of ${row.name}`}
      placeholder="Coarsest first"
      scope={scope}
      names={scope.table?.fields.map(({ name }) => name) ?? []}
      value={row.levels}
      onChange={(levels) => onChange({ ...row, levels })}
    />
  ),
});

function dateField(
  key: 'time' | 'partition',
  label: string,
  description: string,
): Part<TargetTable> {
  return ({ value: table, scope, onChange }) => (
    <OneName
      label={label}
      description={description}
      scope={scope}
      names={namesOfFields(table, DATES)}
      value={table[key]}
      onChange={(name) => onChange({ ...table, [key]: name })}
    />
  );
}

/** As an expression's editor wants its fields. */
function offering(name: string, names: readonly string[]): SourceTable {
  const fields = names.map((each) => bareField(each));
  return bareTable(name, fields);
}

const PARTS: Readonly<Record<TableSetting, Part<TargetTable>>> = {
  factType: part('factType', FactType, { label: 'Type of fact' }),
  grain: ({ value: table, scope, onChange }) => (
    <SomeNames
      label="Grain"
      description="The fields whose values no two rows share."
      placeholder="Choose a field"
      scope={scope}
      names={namesOfFields(table)}
      value={table.grain ?? []}
      onChange={(grain) => onChange({ ...table, grain })}
    />
  ),
  time: dateField('time', 'Time', 'A row finds the version of each member that was valid then.'),
  partition: dateField('partition', 'Partition by', 'The months of this date divide the table.'),
  calendar: ({ value: table, scope, onChange }) => (
    <Form<Calendar>
      parts={CALENDAR_FORM}
      scope={scope}
      value={table.calendar ?? { grain: 'day', from: '', to: '' }}
      onChange={(calendar, typing) => onChange({ ...table, calendar }, typing)}
    />
  ),
  of: ({ value: table, scope, onChange }) => (
    <OneName
      label="Made from"
      placeholder="Choose a table"
      scope={scope}
      names={scope.model.tables.flatMap((other) => (other === table ? [] : other.name))}
      value={table.of}
      onChange={(of) => onChange({ ...table, of })}
    />
  ),
  where: ({ value: table, scope, onChange }) => {
    const origin = findByName(scope.model.tables, table.of ?? '');
    return (
      <OptionalValue
        label="Condition"
        placeholder="Take only rows where…"
        scope={{ ...scope, table: origin && offering(origin.name, pathsFrom(origin, scope.model)) }}
        value={table.where}
        onChange={(where, typing) => onChange({ ...table, where }, typing && 'where')}
      />
    );
  },
  hierarchies: ({ value: table, scope, onChange }) => (
    <Hierarchies
      label="Hierarchies"
      description="The levels that a cube drills down through."
      scope={{ ...scope, table: offering(table.name, namesOfFields(table)) }}
      value={table.hierarchies ?? []}
      onChange={(rows) => onChange({ ...table, hierarchies: rows.length > 0 ? rows : undefined })}
    />
  ),
};

export const DESCRIPTION: Part<TargetTable> = part('description', optional(ProseInput), {
  label: 'Description',
});

const ORDER: readonly TableSetting[] = [
  'factType',
  'calendar',
  'of',
  'where',
  'grain',
  'time',
  'partition',
  'hierarchies',
];

/** Those of its kind, and any other that it has, which can then be removed. */
export function tableParts(table: TargetTable): Part<TargetTable>[] {
  const shown = ORDER.filter((key) => isOfKind(table, TABLE_SETTINGS[key]) || table[key]);
  return shown.map((key) => PARTS[key]);
}
