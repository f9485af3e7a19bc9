import { Table } from '@mantine/core';
import type { ReactNode } from 'react';
import type { TableChange } from '../../../host/api-types.ts';
import { formatCount } from '../../widgets/figures.ts';
import classes from '../deliver.module.css';

export const CHANGES = [
  { key: 'inserted', label: 'Inserted' },
  { key: 'updated', label: 'Updated' },
  { key: 'deleted', label: 'Deleted' },
] as const;

export function CountCell({ rows }: { readonly rows: number }): ReactNode {
  return (
    <Table.Td className={classes.count} data-fate={rows === 0 ? 'none' : undefined}>
      {formatCount(rows)}
    </Table.Td>
  );
}

function isChanged(change: TableChange): boolean {
  return CHANGES.some(({ key }) => change[key] > 0);
}

/** What a run wrote into the tables that keep their rows. */
export function TableChanges({ changes }: { readonly changes: readonly TableChange[] }): ReactNode {
  const same = changes.filter((change) => !isChanged(change)).map(({ table }) => table);
  return (
    <Table aria-label="Changes" className={classes.ledger} withRowBorders={false} tabularNums>
      <Table.Thead>
        <Table.Tr>
          <Table.Th>Kept table</Table.Th>
          {CHANGES.map(({ key, label }) => (
            <Table.Th key={key} className={classes.count}>
              {label}
            </Table.Th>
          ))}
        </Table.Tr>
      </Table.Thead>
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
    </Table>
  );
}
