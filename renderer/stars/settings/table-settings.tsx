import { Button, Select } from '@mantine/core';
import { Link2, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Spec } from '../../../spec/mapping/spec.ts';
import {
  TABLE_KINDS,
  type TargetModel,
  type TargetTable,
} from '../../../spec/target/target-model.ts';
import { checkModel } from '../../../spec/warehouse/check/check-model.ts';
import { editTable, removeTable } from '../../../spec/warehouse/edits/edit-model.ts';
import { renameTable } from '../../../spec/warehouse/edits/rename-in-model.ts';
import {
  likelyReferences,
  withKind,
  withLackingFields,
  withLikelyReferences,
} from '../../../spec/warehouse/edits/set-kind.ts';
import { KIND_WORDS, wordsOfKind } from '../../../spec/warehouse/kind-words.ts';
import { lacksOf } from '../../../spec/warehouse/lacking-fields.ts';
import { ProblemNotes } from '../../map/details/problem-notes.tsx';
import { FieldSummary } from '../../map/details/tables/field-summary.tsx';
import { type Editing, Form } from '../../map/forms/form.tsx';
import forms from '../../map/forms/forms.module.css';
import { freeName, NameInput } from '../../map/forms/name-input.tsx';
import { edit } from '../../project/project.ts';
import { plainModelOf } from '../../project/target-model.ts';
import { DetailsTitle } from '../../widgets/details-title.tsx';
import { IconButton } from '../../widgets/icon-button.tsx';
import { Section } from '../../widgets/section.tsx';
import classes from '../stars.module.css';
import { showStars, useStars } from '../stars-state.ts';
import { FieldCard } from './field-card.tsx';
import { ModelHome } from './model-home.tsx';
import { namesOfFields } from './model-inputs.tsx';
import { DESCRIPTION, tableParts } from './table-parts.tsx';

const KIND_CHOICES = Object.entries(KIND_WORDS).map(([value, { label }]) => ({ value, label }));

type Change = (table: TargetTable, model: TargetModel) => TargetTable;

export function TableSettings({ spec, table }: { spec: Spec; table: TargetTable }): ReactNode {
  const { name } = table;
  const model = plainModelOf(spec.target);
  const { label, meaning } = wordsOfKind(table);
  if (typeof spec.target === 'string') {
    return (
      <>
        <DetailsTitle kind={label} name={name} description={table.description} />
        <ModelHome spec={spec} />
        <FieldSummary fields={table.fields} />
      </>
    );
  }

  const scope = { spec, model };
  const change = (how: Change, typing?: string): void =>
    edit((before) => editTable(before, name, how), { typing: typing && `${name} ${typing}` });
  const editing: Editing<TargetTable> = {
    scope,
    value: table,
    onChange: (changed, typing) => change(() => changed, typing),
  };
  const problemsOf = (field?: string): ReturnType<typeof checkModel> =>
    checkModel(model).filter(
      ({ place }) =>
        'table' in place &&
        place.table === name &&
        ('field' in place ? place.field : undefined) === field,
    );
  const lacking = lacksOf(table, model).map(({ field }) => field);
  const addLacking = (
    <Offer icon={<Plus />} verb="Add" fields={lacking} onClick={() => change(withLackingFields)} />
  );

  function addField(): void {
    const field = {
      name: freeName('field', namesOfFields(table)),
      type: 'varchar(100)',
      required: false,
    };
    change((before) => ({ ...before, fields: [...before.fields, field] }));
    useStars.setState({ field: field.name });
  }

  function rename(fresh: string): void {
    edit((before) => renameTable(before, name, fresh));
    if (useStars.getState().star === name) useStars.setState({ star: fresh });
    showStars(fresh);
  }

  return (
    <>
      <DetailsTitle kind={label} name={name} description={meaning}>
        <IconButton
          icon={Trash2}
          label="Remove the table"
          onClick={() => edit((before) => removeTable(before, name))}
        />
      </DetailsTitle>
      <div className={forms.pair}>
        <NameInput
          label="Name of the table"
          value={name}
          taken={model.tables.map((each) => each.name)}
          onRename={rename}
        />
        {/* The arrow keys of a native list choose each kind that they pass, which drops settings. */}
        <Select
          label="Kind"
          allowDeselect={false}
          maxDropdownHeight={340}
          data={KIND_CHOICES}
          value={table.kind ?? 'plain'}
          onChange={(chosen) =>
            change((before) =>
              withKind(
                before,
                TABLE_KINDS.find((kind) => kind === chosen),
              ),
            )
          }
        />
      </div>
      <ProblemNotes problems={problemsOf()} />
      {addLacking}
      {table.kind && !table.of && (
        <Offer
          icon={<Link2 />}
          verb="Make references of"
          fields={likelyReferences(table, model)}
          onClick={() => change(withLikelyReferences)}
        />
      )}
      <Form parts={tableParts(table)} {...editing} />
      <Section title="Fields" aside={table.fields.length}>
        {table.fields.length > 0 && (
          <div className={classes.fields}>
            {[...table.fields.entries()].map(([at, field]) => (
              <FieldCard
                key={at}
                {...{ scope, table, field }}
                problems={problemsOf(field.name)}
                remedy={addLacking}
              />
            ))}
          </div>
        )}
        <Button size="compact-xs" w="fit-content" leftSection={<Plus />} onClick={addField}>
          Add a field
        </Button>
      </Section>
      {DESCRIPTION(editing)}
      <ModelHome spec={spec} />
    </>
  );
}

interface OfferProps {
  readonly icon: ReactNode;
  readonly verb: string;
  readonly fields: readonly { readonly name: string }[];
  readonly onClick: () => void;
}

function Offer({ icon, verb, fields, onClick }: OfferProps): ReactNode {
  if (fields.length === 0) return null;
  return (
    <Button
      leftSection={icon}
      classNames={{ root: classes.offer, label: classes.offerLabel }}
      onClick={onClick}
    >
      {verb} {new Intl.ListFormat('en-GB').format(fields.map(({ name }) => name))}
    </Button>
  );
}
