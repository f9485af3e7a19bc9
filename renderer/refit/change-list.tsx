import { Center, Group, Paper, SegmentedControl, Text } from '@mantine/core';
import { ArrowRight, CaseSensitive, type LucideIcon, Minus, Plus, Replace } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Change, fullName } from '../../spec/mapping/refit/change.ts';
import { describeOrphan, type Orphan } from '../../spec/mapping/refit/orphans.ts';
import { formatCount } from '../widgets/figures.ts';
import { VirtualList } from '../widgets/virtual-list.tsx';

type Kind = Change['kind'];

interface Look {
  readonly kind: Kind;
  readonly label: string;
  readonly icon: LucideIcon;
  readonly color: string;
}

/** In the order in which they need the user's attention. */
const LOOKS: readonly Look[] = [
  { kind: 'removed', label: 'Removed', icon: Minus, color: 'var(--danger)' },
  { kind: 'renamed', label: 'Renamed', icon: ArrowRight, color: 'var(--accent)' },
  { kind: 'retyped', label: 'Retyped', icon: Replace, color: 'var(--warning)' },
  { kind: 'added', label: 'Added', icon: Plus, color: 'var(--success)' },
  { kind: 'respelled', label: 'Respelled', icon: CaseSensitive, color: 'var(--text-dim)' },
];

interface ChangeListProps {
  readonly changes: readonly Change[];
  readonly orphans: readonly Orphan[];
}

export function ChangeList({ changes, orphans }: ChangeListProps): ReactNode {
  const [chosen, setChosen] = useState<Kind | 'all'>('all');
  const orphansByName = new Map(orphans.map((orphan) => [fullName(orphan).toLowerCase(), orphan]));
  const groups = LOOKS.map((look) => ({
    look,
    rows: changes
      .filter(({ kind }) => kind === look.kind)
      .map((change) => ({
        change,
        look,
        orphan: orphansByName.get(fullName(change).toLowerCase()),
      }))
      .sort((a, b) => Number(!a.orphan) - Number(!b.orphan)),
  })).filter(({ rows }) => rows.length > 0);
  const only = groups.find(({ look }) => look.kind === chosen);

  return (
    <>
      <SegmentedControl<Kind | 'all'>
        aria-label="Kind of change"
        style={{ alignSelf: 'start' }}
        value={only ? chosen : 'all'}
        onChange={setChosen}
        data={[
          { value: 'all', label: `All changes ${formatCount(changes.length)}` },
          ...groups.map(({ look, rows }) => ({
            value: look.kind,
            label: `${look.label} ${formatCount(rows.length)}`,
          })),
        ]}
      />
      <Paper withBorder h="min(520px, 48vh)" p={4} display="flex">
        {changes.length === 0 ? (
          <Center flex={1} c="dimmed">
            The tables and fields are the same.
          </Center>
        ) : (
          <VirtualList label="Changes" items={only?.rows ?? groups.flatMap(({ rows }) => rows)}>
            {(row) => <ChangeRow {...row} />}
          </VirtualList>
        )}
      </Paper>
    </>
  );
}

interface ChangeRowProps {
  readonly change: Change;
  readonly look: Look;
  readonly orphan?: Orphan;
}

function ChangeRow({ change, look, orphan }: ChangeRowProps): ReactNode {
  const whole = change.field === undefined ? 'whole table' : '';
  const detail = orphan
    ? `becomes an orphan, with ${describeOrphan(orphan)}`
    : (change.detail ?? whole);
  return (
    <>
      <Group gap={6} w={92} flex="none" wrap="nowrap" c={look.color} fz="xs">
        <look.icon />
        {look.label}
      </Group>
      <Text truncate flex={1} title={fullName(change)}>
        {change.field !== undefined && (
          <Text span inherit c="dimmed">
            {change.table}.
          </Text>
        )}
        {change.field ?? change.table}
      </Text>
      <Text truncate size="xs" maw="45%" c={orphan ? 'var(--warning)' : 'dimmed'} title={detail}>
        {detail}
      </Text>
    </>
  );
}
