import type { ReactNode } from 'react';
import type { SourceTable } from '../../../spec/mapping/spec.ts';
import { findByName } from '../../../spec/names/find-by-name.ts';
import { proposeJoin } from '../../../spec/relations/propose-join.ts';
import type { StepOf } from '../../../spec/relations/relation.ts';
import { joinAlias } from '../../../spec/relations/table-names.ts';
import { readableTables } from '../../../spec/relations/tables.ts';
import { relationshipsOf } from '../../../spec/relationships/of-report.ts';
import { type Editing, type Part, part, sideBySide } from '../../forms/form.tsx';
import { NameInput } from '../../forms/name-input.tsx';
import { choiceOf, TableInput, ValueInput } from '../../forms/plain-inputs.tsx';
import type { Scope } from '../../forms/scope.ts';
import { useReport } from '../../report/use-report.ts';

type Join = StepOf<'join'>;

function joinedTable({ spec, model }: Scope, name: string): SourceTable | undefined {
  return findByName(readableTables(spec, model), name);
}

/** The condition follows the table and its short name, for as long as it is the proposed one. */
function JoinedTable({ value: step, scope, onChange }: Editing<Join>): ReactNode {
  const report = useReport().data;

  function change(changed: Join, typing?: string): void {
    const relationships = report && relationshipsOf(report);
    const [before, after] = [step, changed].map((join) => {
      const joined = joinedTable(scope, join.table);
      if (!relationships || !joined || !scope.table) return undefined;
      return proposeJoin(scope.table, joined, joinAlias(join), relationships);
    });
    const isProposed = step.on.trim() === '' || step.on === before?.on;
    const expect = changed.table === step.table ? step.expect : (after?.expect ?? step.expect);
    onChange(isProposed ? { ...changed, on: after?.on ?? '', expect } : changed, typing);
  }

  return sideBySide<Join>(part('table', TableInput, { label: 'Table' }), () => (
    <NameInput
      label="Short name"
      placeholder={step.table && joinAlias({ table: step.table })}
      isOneWord
      mayBeEmpty
      taken={scope.table?.fields.flatMap(({ name }) => /^[^.]+(?=\.)/.exec(name) ?? []) ?? []}
      value={step.as ?? ''}
      onRename={(as) => change({ ...step, as: as || undefined })}
    />
  ))({ value: step, scope, onChange: change });
}

/** The condition can name the fields of both tables. */
function withJoined(scope: Scope, step: Join): Scope {
  const joined = joinedTable(scope, step.table);
  if (!joined || !scope.table) return scope;
  const brought = joined.fields.map((field) => ({
    ...field,
    name: `${joinAlias(step)}.${field.name}`,
  }));
  return { ...scope, table: { ...scope.table, fields: [...scope.table.fields, ...brought] } };
}

const CONDITION: Part<Join> = part('on', ValueInput, {
  label: 'Rows match where',
  placeholder: 'patient = patients.id',
});

export const JOIN_PARTS: readonly Part<Join>[] = [
  (editing) => <JoinedTable {...editing} />,
  (editing) => CONDITION({ ...editing, scope: withJoined(editing.scope, editing.value) }),
  part(
    'join',
    choiceOf([
      ['left', 'Every row, with its match if any (left)'],
      ['inner', 'Rows that match, with their match (inner)'],
      ['semi', 'Rows that match, as they are (semi)'],
      ['anti', 'Rows that do not match (anti)'],
    ]),
    { label: 'Keep' },
  ),
  part(
    'expect',
    choiceOf([
      ['many-to-one', 'At most one match for a row (many to one)'],
      ['one-to-one', 'At most one match, not shared (one to one)'],
      ['one-to-many', 'No match shared by two rows (one to many)'],
      ['many-to-many', 'Any number of matches (many to many)'],
    ]),
    { label: 'Expect, and check' },
  ),
];
