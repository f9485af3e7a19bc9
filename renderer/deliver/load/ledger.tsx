import { Progress, Table, Text } from '@mantine/core';
import { sumBy } from 'es-toolkit/math';
import type { ReactNode } from 'react';
import type { LedgerEntry } from '../../../host/api-types.ts';
import { counted } from '../../../spec/counted.ts';
import type { Place } from '../../../spec/mapping/place.ts';
import { useProject } from '../../project/project.ts';
import { formatCount } from '../../widgets/figures.ts';
import { Card } from '../card.tsx';
import { PlaceLink } from '../place-link.tsx';
import { CountCell, CountHead, CountTable, Dot, Remark } from './count-table.tsx';

interface Count {
  readonly key: 'read' | 'added' | 'loaded' | 'unchanged' | 'merged' | 'filtered' | 'rejected';
  readonly label: string;
  /** Of a fate, which has a share of the bar. */
  readonly color?: string;
  /** Its column is left out of a ledger that has none. */
  readonly isOccasional?: boolean;
  readonly reasons?: 'additions' | 'notes' | 'merges' | 'filters' | 'reasons';
}

const COUNTS: readonly Count[] = [
  { key: 'read', label: 'Read' },
  { key: 'added', label: 'Added', isOccasional: true, reasons: 'additions' },
  { key: 'loaded', label: 'Loaded', color: 'var(--success)', reasons: 'notes' },
  { key: 'unchanged', label: 'Unchanged', color: 'var(--target)', isOccasional: true },
  { key: 'merged', label: 'Merged', color: 'var(--accent)', isOccasional: true, reasons: 'merges' },
  { key: 'filtered', label: 'Filtered', color: 'var(--faint)', reasons: 'filters' },
  { key: 'rejected', label: 'Rejected', color: 'var(--danger)', reasons: 'reasons' },
];

interface EntryProps {
  readonly entry: LedgerEntry;
  readonly counts: readonly Count[];
}

/** What became of the rows of each mapping and relation, with the reasons below it. */
export function Ledger({ ledger }: { readonly ledger: readonly LedgerEntry[] }): ReactNode {
  const counts = COUNTS.filter(
    ({ key, isOccasional }) => !isOccasional || ledger.some((entry) => entry[key] > 0),
  );
  const mappings = ledger.filter(({ to }) => to);
  return (
    <Card>
      <CountTable
        label="Ledger"
        heads={
          <>
            <Table.Th>Mapping</Table.Th>
            <Table.Td w={120} />
            {counts.map(({ key, label, color }) => (
              <CountHead key={key}>
                {color && <Dot color={color} />}
                {label}
              </CountHead>
            ))}
          </>
        }
      >
        {mappings.length > 1 && <Totals mappings={mappings} counts={counts} />}
        {ledger.map((entry) => (
          <Table.Tbody key={`${entry.to} ${entry.mapping}`}>
            <Counts entry={entry} counts={counts} />
            <Reasons entry={entry} counts={counts} />
            <EarlierRows entry={entry} counts={counts} />
          </Table.Tbody>
        ))}
      </CountTable>
    </Card>
  );
}

interface TotalsProps {
  readonly mappings: readonly LedgerEntry[];
  readonly counts: readonly Count[];
}

/** A relation's rows are read again by a mapping, so they are not added here. */
function Totals({ mappings, counts }: TotalsProps): ReactNode {
  return (
    <Table.Tbody fw={600}>
      <Table.Tr>
        <Table.Th scope="row" colSpan={2} fw={600}>
          All {formatCount(mappings.length)} mappings
        </Table.Th>
        {counts.map(({ key }) => (
          <CountCell key={key} rows={sumBy(mappings, (entry) => entry[key])} />
        ))}
      </Table.Tr>
    </Table.Tbody>
  );
}

function placeOf({ mapping, to }: LedgerEntry): Place {
  if (!to) return { kind: 'source-table', table: mapping };
  const isGenerated = !useProject.getState().spec?.mappings.some(({ id }) => id === mapping);
  return isGenerated ? { kind: 'target-table', table: to } : { kind: 'mapping', mapping };
}

function Counts({ entry, counts }: EntryProps): ReactNode {
  const { mapping, to, read, added } = entry;
  const fates = counts.flatMap(({ key, color }) => (color && entry[key] > 0 ? { key, color } : []));
  return (
    <Table.Tr>
      <Table.Th scope="row">
        <PlaceLink place={placeOf(entry)}>{mapping}</PlaceLink>
        {!to && (
          <Text span size="xs" c="dimmed">
            {' relation'}
          </Text>
        )}
      </Table.Th>
      <Table.Td>
        <Progress.Root size={5} aria-hidden>
          {fates.map(({ key, color }) => (
            <Progress.Section
              key={key}
              color={color}
              value={(100 * entry[key]) / (read + added)}
              miw={3}
              flex="0 1 auto"
            />
          ))}
        </Progress.Root>
      </Table.Td>
      {counts.map(({ key }) => (
        <CountCell key={key} rows={entry[key]} isBad={key === 'rejected'} />
      ))}
    </Table.Tr>
  );
}

interface Reason {
  readonly words: string;
  readonly rows: number;
  readonly firstRow?: number;
}

/** The parts of one count. */
function reasonsFor(entry: LedgerEntry, { key, label, reasons }: Count): Reason[] {
  const sames = key === 'unchanged' ? (entry.incremental?.sames ?? []) : [];
  const given = reasons ? entry[reasons] : sames;
  const routed = key === 'loaded' ? entry.tables.filter(({ table }) => table !== entry.to) : [];
  return [
    ...routed.map(({ table, rows }) => ({ words: `Loaded into ${table}`, rows })),
    ...given.map((each) => ({ ...each, words: `${label}, ${each.reason}` })),
  ];
}

/** Each count stands in the column that it is a part of. */
function Reasons({ entry, counts }: EntryProps): ReactNode {
  return counts.flatMap((column) =>
    reasonsFor(entry, column).map((reason) => (
      <Remark key={reason.words} span={3} words={<ReasonText {...reason} />}>
        {counts
          .slice(1)
          .map(({ key }) =>
            key === column.key ? (
              <CountCell key={key} rows={reason.rows} />
            ) : (
              <Table.Td key={key} />
            ),
          )}
      </Remark>
    )),
  );
}

function ReasonText({ words, rows, firstRow }: Reason): ReactNode {
  if (firstRow === undefined) return words;
  return (
    <>
      {words}
      <Text span inherit style={{ whiteSpace: 'nowrap' }}>
        {` (${rows === 1 ? 'row' : 'first in row'} ${formatCount(firstRow)})`}
      </Text>
    </>
  );
}

/** What became of the rows of earlier runs, which are in no column. */
function EarlierRows({ entry, counts }: EntryProps): ReactNode {
  const { removals = [], revisions = [], doubt } = entry.incremental ?? {};
  const lines = [
    ...removals.map(({ rows, reason }) => `${counted(rows, 'earlier row')} removed, ${reason}`),
    ...revisions.map(({ rows, reason }) => `${counted(rows, 'earlier row')} revised, ${reason}`),
    ...(doubt ? [`Every row was compared, since ${doubt}`] : []),
  ];
  return lines.map((words) => <Remark key={words} span={counts.length + 2} words={words} />);
}
