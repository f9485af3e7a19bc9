import { Divider } from '@mantine/core';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../../../spec/counted.ts';
import { problemsAt } from '../../../../spec/mapping/check/problem.ts';
import {
  isOfRelation,
  removeRelation,
  renameRelation,
  setRelation,
} from '../../../../spec/mapping/edits/relations.ts';
import type { SourceTable } from '../../../../spec/mapping/spec.ts';
import type { Relation } from '../../../../spec/relations/relation.ts';
import { readableTables } from '../../../../spec/relations/tables.ts';
import { ExpressionInput } from '../../../forms/expression/expression-input.tsx';
import { Form, type Part, part, TYPING } from '../../../forms/form.tsx';
import forms from '../../../forms/forms.module.css';
import { NameInput } from '../../../forms/name-input.tsx';
import { ColumnsInput } from '../../../forms/named-rows.tsx';
import { ProseInput, TableInput } from '../../../forms/plain-inputs.tsx';
import { edit } from '../../../project/project.ts';
import { agreesTo } from '../../../widgets/ask.tsx';
import { DetailsTitle } from '../../../widgets/details-title.tsx';
import { IconButton } from '../../../widgets/icon-button.tsx';
import { Later } from '../../../widgets/later.tsx';
import { select } from '../../canvas/canvas-state.ts';
import { NOTHING, onlyBox } from '../../canvas/selection.ts';
import type { Scene } from '../../scene.ts';
import { StepList } from '../../steps/step-list.tsx';
import { BoxArrows } from '../box-arrows.tsx';
import { ProblemNotes } from '../problem-notes.tsx';
import { FieldSummary } from './field-summary.tsx';
import { HideButton } from './hide-button.tsx';

interface RelationProps {
  readonly scene: Scene;
  readonly relation: Relation;
  /** How it looks to what reads it. */
  readonly table: SourceTable;
}

const NOTES: readonly Part<Relation>[] = [
  part('logic', ProseInput, { label: 'Logic', placeholder: 'What its rows are, in words' }),
  part('comment', ProseInput, { label: 'Comment' }),
];

const SQL_PARTS: readonly Part<Relation & { kind: 'sql' }>[] = [
  ({ value, scope, onChange }) => (
    <ExpressionInput
      label="SQL"
      description="One select. It is not translated, so it must suit the database that runs the load."
      sqlTables={readableTables(scope.spec, scope.model)}
      value={value.sql}
      onChange={(sql) => onChange({ ...value, sql }, TYPING)}
    />
  ),
  part('columns', ColumnsInput, { label: 'Columns that it gives' }),
];

export function RelationDetails({ scene, relation, table }: RelationProps): ReactNode {
  const { name } = relation;
  const box = { side: 'source', name } as const;
  const scope = { spec: scene.spec, model: scene.model };
  const problems = problemsAt(scene.problems, { kind: 'source-table', table: name });

  function change(changed: Relation, typing?: string): void {
    edit((spec) => setRelation(spec, changed), { typing: typing && `relation ${name} ${typing}` });
  }

  function rename(newName: string): void {
    edit((spec) => renameRelation(spec, name, newName));
    select(onlyBox({ side: 'source', name: newName }));
  }

  async function remove(): Promise<void> {
    const count = scene.spec.mappings.filter(({ from }) => isOfRelation(from, name)).length;
    const message = `This also removes ${counted(count, 'mapping')} from it.`;
    if (count > 0 && !(await agreesTo('Remove', { title: `Remove ${name}?`, message }))) return;
    edit((spec) => removeRelation(spec, name));
    select(NOTHING);
  }

  return (
    <>
      <DetailsTitle kind={relation.kind === 'sql' ? 'Relation in SQL' : 'Relation'} name={name}>
        <HideButton scene={scene} box={box} />
        <IconButton icon={Trash2} label="Remove the relation" onClick={remove} />
      </DetailsTitle>
      <div className={forms.pair}>
        <NameInput
          label="Name"
          value={name}
          taken={readableTables(scene.spec, scene.model).map((each) => each.name)}
          onRename={rename}
        />
        {relation.kind === 'steps' && (
          <TableInput
            label="Starts from"
            scope={scope}
            value={relation.from}
            onChange={(from) => change({ ...relation, from })}
          />
        )}
      </div>
      {relation.kind === 'sql' ? (
        <Form parts={SQL_PARTS} value={relation} scope={scope} onChange={change} />
      ) : (
        <StepList
          owner={name}
          value={relation.steps}
          scope={scope}
          problems={problems}
          onChange={(steps, typing) => change({ ...relation, steps }, typing)}
        />
      )}
      <ProblemNotes problems={problems.filter(({ step }) => step === undefined)} />
      <Divider />
      <BoxArrows scene={scene} box={box} />
      <Form parts={NOTES} value={relation} scope={scope} onChange={change} />
      <Later>
        <FieldSummary fields={table.fields} />
      </Later>
    </>
  );
}
