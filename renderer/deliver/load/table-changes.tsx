import { Table } from '@mantine/core';
import type { ReactNode } from 'react';
import type { TableChange } from '../../../host/api-types.ts';
import { CountCell, CountHead, CountTable } from './count-table.tsx';

export const CHANGES = [
  { key: 'inserted', label: 'Inserted' },
  { key: 'updated', label: 'Updated' },
  { key: 'deleted', label: 'Deleted' },
] as const;

function isChanged(change: TableChange): boolean {
  return CHANGES.some(({ key }) => change[key] > 0);
}

/** What a run wrote into the tables that keep their rows. */
export function TableChanges({ changes }: { readonly changes: readonly TableChange[] }): ReactNode {
  const same = changes.filter((change) => !isChanged(change)).map(({ table }) => table);
  return (
    <CountTable
      label="Changes"
      heads={
        <>
          <Table.Th>Kept table</Table.Th>
          {CHANGES.map(({ key, label }) => (
            <CountHead key={key}>{label}</CountHead>
          ))}
        </>
      }
    >
      {changes.filter(isChanged).map((change) => (
        <Table.Tbody key={change.table}>
          <Table.Tr>
            <Table.Th scope="row">{change.table}</Table.Th>
            {CHANGES.map(({ key }) => (
              <CountCell key={key} rows={change[key]} />
            ))}
          </Table.Tr>
        </Table.Tbody>
      ))}
      {same.length > 0 && (
        <Table.Tbody>
          <Table.Tr>
            <Table.Td colSpan={1 + CHANGES.length} c="dimmed" fz="xs">
              {same.length === changes.length
                ? 'No kept table changed.'
                : `Unchanged: ${same.join(', ')}.`}
            </Table.Td>
          </Table.Tr>
        </Table.Tbody>
      )}
    </CountTable>
  );
}
