import { Anchor, Paper, Progress, Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { LedgerEntry } from '../../host/api-types.ts';
import { showPlace } from '../map/show-place.ts';
import { formatCount } from '../widgets/figures.ts';
import classes from './deliver.module.css';

const FATES = [
  { key: 'loaded', label: 'Loaded', color: 'var(--success)' },
  { key: 'filtered', label: 'Filtered', color: 'var(--text-dim)' },
  { key: 'rejected', label: 'Rejected', color: 'var(--danger)' },
] as const;

/** What became of each mapping's rows, with the reasons below it. */
export function Ledger({ ledger }: { readonly ledger: readonly LedgerEntry[] }): ReactNode {
  return (
    <Paper withBorder className={classes.card}>
      <Table aria-label="Ledger" className={classes.ledger} withRowBorders={false} tabularNums>
        <Table.Thead>
          <Table.Tr>
            <Table.Th>Mapping</Table.Th>
            <Table.Td w={120} />
            <Table.Th className={classes.count}>Read</Table.Th>
            {FATES.map(({ key, label, color }) => (
              <Table.Th key={key} className={classes.count}>
                <span className={classes.dot} style={{ background: color }} />
                {label}
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        {ledger.length > 1 && <Totals ledger={ledger} />}
        {ledger.map((entry) => (
          <Table.Tbody key={entry.mapping}>
            <Counts entry={entry} />
            <Reasons counts={entry.reasons} fate="rejected" />
            <Reasons counts={entry.notes} fate="loaded" />
          </Table.Tbody>
        ))}
      </Table>
    </Paper>
  );
}

function Totals({ ledger }: { readonly ledger: readonly LedgerEntry[] }): ReactNode {
  return (
    <Table.Tbody fw={600}>
      <Table.Tr>
        <Table.Th scope="row" colSpan={2} fw={600}>
          All {formatCount(ledger.length)} mappings
        </Table.Th>
        {(['read', ...FATES.map(({ key }) => key)] as const).map((key) => (
          <Table.Td key={key} className={classes.count}>
            {formatCount(ledger.reduce((sum, entry) => sum + entry[key], 0))}
          </Table.Td>
        ))}
      </Table.Tr>
    </Table.Tbody>
  );
}

function Counts({ entry }: { readonly entry: LedgerEntry }): ReactNode {
  const { mapping, read } = entry;
  return (
    <Table.Tr>
      <Table.Th scope="row">
        <Anchor
          component="button"
          inherit
          ta="left"
          c="var(--text)"
          onClick={() => showPlace({ kind: 'mapping', mapping })}
        >
          {mapping}
        </Anchor>
      </Table.Th>
      <Table.Td>
        <Progress.Root size={5} aria-hidden>
          {FATES.filter(({ key }) => entry[key] > 0).map(({ key, color }) => (
            <Progress.Section
              key={key}
              color={color}
              value={(100 * entry[key]) / read}
              miw={3}
              flex="0 1 auto"
            />
          ))}
        </Progress.Root>
      </Table.Td>
      <Table.Td className={classes.count}>{formatCount(read)}</Table.Td>
      {FATES.map(({ key }) => (
        <Table.Td key={key} className={classes.count} data-fate={entry[key] > 0 ? key : 'none'}>
          {formatCount(entry[key])}
        </Table.Td>
      ))}
    </Table.Tr>
  );
}

interface ReasonsProps {
  readonly counts: LedgerEntry['reasons'];
  readonly fate: 'rejected' | 'loaded';
}

/** Each count stands in the column of the fate that it is a part of. */
function Reasons({ counts, fate }: ReasonsProps): ReactNode {
  return counts.map(({ reason, rows, firstRow }) => (
    <Table.Tr key={reason} className={classes.reason}>
      <Table.Td colSpan={3}>
        {fate === 'rejected' ? 'Rejected' : 'Loaded'}, {reason}
        {firstRow !== undefined && (
          <Text span inherit style={{ whiteSpace: 'nowrap' }}>
            {` (${rows === 1 ? 'row' : 'first in row'} ${formatCount(firstRow)})`}
          </Text>
        )}
      </Table.Td>
      {FATES.map(({ key }) => (
        <Table.Td key={key} className={classes.count}>
          {key === fate && formatCount(rows)}
        </Table.Td>
      ))}
    </Table.Tr>
  ));
}
