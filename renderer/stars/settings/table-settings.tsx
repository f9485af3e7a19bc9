import { Button, Select } from '@mantine/core';
import { Link2, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { problemsAt } from '../../../spec/mapping/check/problem.ts';
import type { Spec } from '../../../spec/mapping/spec.ts';
import {
  TABLE_KINDS,
  type TableKind,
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
import { type Editing, Form } from '../../forms/form.tsx';
import forms from '../../forms/forms.module.css';
import { NameInput } from '../../forms/name-input.tsx';
import { ProblemNotes } from '../../map/details/problem-notes.tsx';
import { FieldSummary } from '../../map/details/tables/field-summary.tsx';
import { edit } from '../../project/project.ts';
import { plainModelOf } from '../../project/target-model.ts';
import { DetailsTitle } from '../../widgets/details-title.tsx';
import { IconButton } from '../../widgets/icon-button.tsx';
import classes from '../stars.module.css';
import { showStars, useStars } from '../stars-state.ts';
import { FieldCards } from './field-cards.tsx';
import { ModelHome } from './model-home.tsx';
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
  const lacking = lacksOf(table, model).map(({ field }) => field);
  const addLacking = (
    <OfferButton
      icon={<Plus />}
      verb="Add"
      fields={lacking}
      onClick={() => change(withLackingFields)}
    />
  );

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
        <KindSelect
          kind={table.kind}
          onChoose={(kind) => change((before) => withKind(before, kind))}
        />
      </div>
      <ProblemNotes
        problems={problemsAt(checkModel(model), { kind: 'target-table', table: name })}
      />
      {addLacking}
      {table.kind && !table.of && (
        <OfferButton
          icon={<Link2 />}
          verb="Make references of"
          fields={likelyReferences(table, model)}
          onClick={() => change(withLikelyReferences)}
        />
      )}
      <Form parts={tableParts(table)} {...editing} />
      <FieldCards scope={scope} table={table} remedy={addLacking} />
      {DESCRIPTION(editing)}
      <ModelHome spec={spec} />
    </>
  );
}

interface OfferButtonProps {
  readonly icon: ReactNode;
  readonly verb: string;
  readonly fields: readonly { readonly name: string }[];
  readonly onClick: () => void;
}

function OfferButton({ icon, verb, fields, onClick }: OfferButtonProps): ReactNode {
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

interface KindSelectProps {
  readonly kind: TableKind | undefined;
  readonly onChoose: (kind: TableKind | undefined) => void;
}

/** The arrow keys of a native list choose each kind that they pass, which drops settings. */
function KindSelect({ kind, onChoose }: KindSelectProps): ReactNode {
  return (
    <Select
      label="Kind"
      allowDeselect={false}
      maxDropdownHeight={340}
      data={KIND_CHOICES}
      value={kind ?? 'plain'}
      onChange={(chosen) => onChoose(TABLE_KINDS.find((each) => each === chosen))}
    />
  );
}
