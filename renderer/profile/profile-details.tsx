import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { FieldProfile, TableProfile } from '../../spec/profile/scan-report.ts';
import { FieldProfileView } from '../report/field-profile.tsx';
import { DetailsTitle } from '../widgets/details-title.tsx';
import { Facts } from '../widgets/facts.tsx';
import { formatCount } from '../widgets/figures.ts';

interface ProfileDetailsProps {
  readonly table: TableProfile;
  readonly field?: FieldProfile;
}

export function ProfileDetails({ table, field }: ProfileDetailsProps): ReactNode {
  if (field) {
    return (
      <>
        <DetailsTitle
          kind={`Field of ${table.name}`}
          name={field.name}
          description={field.description}
        />
        <FieldProfileView key={field.name} table={table.name} field={field.name} />
      </>
    );
  }
  return (
    <>
      <DetailsTitle kind="Table" name={table.name} description={table.description} />
      <Facts
        facts={{ Rows: formatCount(table.rows), 'Rows checked': formatCount(table.rowsChecked) }}
      />
      {table.notes.map((note) => (
        <Text key={note} size="xs">
          {note}
        </Text>
      ))}
      <Text size="xs" c="dimmed">
        Select a field to see its values.
      </Text>
    </>
  );
}
