import { Text, Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import { type SourceItem, setDescription } from '../../spec/mapping/edits/source-items.ts';
import { findByName } from '../../spec/names/find-by-name.ts';
import type { TableProfile } from '../../spec/profile/scan-report.ts';
import { edit, useProject } from '../project/project.ts';
import { FieldProfileView } from '../report/field-profile.tsx';
import { TableFacts } from '../report/table-facts.tsx';
import { DetailsTitle } from '../widgets/details-title.tsx';
import { Relationships } from './relationships.tsx';

interface ProfileDetailsProps {
  readonly table: TableProfile;
  readonly field?: string;
  readonly search: string;
}

export function ProfileDetails({ table, field, search }: ProfileDetailsProps): ReactNode {
  if (field !== undefined) {
    return (
      <>
        <DetailsTitle kind={`Field of ${table.name}`} name={field} />
        <Description table={table.name} field={field} />
        <FieldProfileView key={field} table={table.name} field={field} search={search} />
        <Relationships table={table.name} field={field} />
      </>
    );
  }
  return (
    <>
      <DetailsTitle kind="Table" name={table.name} />
      <Description table={table.name} />
      <TableFacts table={table} />
      <Relationships table={table.name} />
      {table.fields.length > 0 && (
        <Text size="xs" c="dimmed">
          Select a field to see its values.
        </Text>
      )}
    </>
  );
}

/** It is kept in the spec. The report stays as its custodian sent it. */
function Description(place: SourceItem): ReactNode {
  const table = useProject(({ spec }) => findByName(spec?.source ?? [], place.table));
  const item = place.field === undefined ? table : findByName(table?.fields ?? [], place.field);
  if (!item) return null;
  const typing = `description ${JSON.stringify(place)}`;
  return (
    <Textarea
      aria-label="Description"
      placeholder="Describe it, for the canvas and the document"
      data-edits-spec
      autosize
      maxRows={8}
      value={item.description}
      onChange={({ target }) =>
        edit((spec) => setDescription(spec, place, target.value), { typing })
      }
    />
  );
}
