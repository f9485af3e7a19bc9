import type { ReactNode } from 'react';
import { codeLabels } from '../../spec/dictionary/code-labels.ts';
import { findByName } from '../../spec/names/find-by-name.ts';
import { useProject } from '../project/project.ts';
import { FailureNote } from '../widgets/failure-note.tsx';
import { FieldFacts } from './field-facts.tsx';
import { useTableProfile } from './use-report.ts';

interface FieldProfileProps {
  readonly table: string;
  readonly field: string;
  readonly search?: string;
}

/** What the report says of a source field. Shows nothing where the report lacks the field. */
export function FieldProfileView({ table, field, search }: FieldProfileProps): ReactNode {
  const { data, error } = useTableProfile(table);
  const source = useProject(({ spec }) => findByName(spec?.source ?? [], table));
  const profile = findByName(data?.fields ?? [], field);
  if (!profile) return <FailureNote error={error} />;

  const labelOf = codeLabels(findByName(source?.fields ?? [], field));
  return (
    <FieldFacts profile={profile} rows={data?.rowsChecked} labelOf={labelOf} search={search} />
  );
}
