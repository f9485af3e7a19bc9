import { Button, Group, Table, Text, Title, UnstyledButton } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { sumBy } from 'es-toolkit/math';
import { ChevronDown, ChevronRight, History } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Run } from '../../../host/api-types.ts';
import { counted } from '../../../spec/counted.ts';
import { host } from '../../api/host.ts';
import { FailureNote } from '../../widgets/failure-note.tsx';
import { formatTime } from '../../widgets/figures.ts';
import { Card } from '../card.tsx';
import classes from './count-table.module.css';
import { CountCell, CountHead, CountTable, Dot, Remark } from './count-table.tsx';
import { loadJob } from './load-job.ts';
import { CHANGES } from './table-changes.tsx';

const COUNTS = [
  { key: 'read', label: 'Read' },
  ...CHANGES,
  { key: 'rejected', label: 'Rejected' },
] as const;

const STATUSES: Readonly<Record<Run['status'], { label: string; color: string }>> = {
  running: { label: 'Running', color: 'var(--accent)' },
  done: { label: 'Done', color: 'var(--success)' },
  failed: { label: 'Failed', color: 'var(--danger)' },
  killed: { label: 'Killed', color: 'var(--warning)' },
};

/** The runs that a destination has recorded. It may be a server, so it is asked only on request. */
export function RunHistory({ origin, out }: { origin: string; out: string }): ReactNode {
  const [askedFor, setAskedFor] = useState<string>();
  // A `.duckdb` file that is being read cannot be loaded into.
  const isRunning = loadJob.useIsRunning();
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: ['runs', origin, askedFor],
    queryFn: () => host.deliver.runs.mutate({ origin, out }),
    enabled: askedFor === out && !isRunning,
    staleTime: 0,
    gcTime: 0,
  });
  const runs = askedFor === out ? data : undefined;
  return (
    <section aria-label="History of runs">
      <Group justify="space-between" mb="xs">
        <div>
          <Title order={2} fz="sm">
            History of runs
          </Title>
          <Text size="xs" c="dimmed">
            The destination records every run, also those of the command line.
          </Text>
        </div>
        <Button
          leftSection={<History />}
          loading={isFetching}
          disabled={isRunning || out.trim() === ''}
          onClick={() => (askedFor === out ? refetch() : setAskedFor(out))}
        >
          {runs ? 'Refresh' : 'Show the runs'}
        </Button>
      </Group>
      {askedFor === out && <FailureNote error={error} />}
      {runs?.length === 0 && <Text role="status">It has recorded no run.</Text>}
      {runs && runs.length > 0 && (
        <Card>
          <CountTable
            label="Runs"
            heads={
              <>
                <Table.Th>Run</Table.Th>
                <Table.Th>Outcome</Table.Th>
                {[...COUNTS, { label: 'Seconds' }].map(({ label }) => (
                  <CountHead key={label}>{label}</CountHead>
                ))}
              </>
            }
          >
            {runs.map((run) => (
              <RunRows key={run.id} run={run} />
            ))}
          </CountTable>
        </Card>
      )}
    </section>
  );
}

function RunRows({ run }: { readonly run: Run }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const { id, started, ended, steps, failure } = run;
  const { label, color } = STATUSES[run.status];
  return (
    <Table.Tbody>
      <Table.Tr>
        <Table.Th scope="row">
          <UnstyledButton
            className={classes.run}
            aria-expanded={isOpen}
            title={counted(steps.length, 'step')}
            onClick={() => setIsOpen(!isOpen)}
          >
            {isOpen ? <ChevronDown /> : <ChevronRight />}
            {id}
            <Text span inherit c="dimmed" fw={400}>
              {formatTime(Date.parse(started))}
            </Text>
          </UnstyledButton>
        </Table.Th>
        <Table.Td style={{ whiteSpace: 'nowrap' }}>
          <Dot color={color} />
          {label}
        </Table.Td>
        {COUNTS.map(({ key }) => (
          <CountCell key={key} rows={sumBy(steps, (step) => step[key])} />
        ))}
        <Table.Td className={classes.count}>
          {ended && Math.round((Date.parse(ended) - Date.parse(started)) / 1000)}
        </Table.Td>
      </Table.Tr>
      {failure && <Remark span={COUNTS.length + 3} words={failure} />}
      {isOpen &&
        steps.map((step) => (
          <Remark key={step.table} span={2} words={step.table}>
            {COUNTS.map(({ key }) => (
              <CountCell key={key} rows={step[key]} />
            ))}
            <Table.Td className={classes.count}>{step.seconds.toFixed(1)}</Table.Td>
          </Remark>
        ))}
    </Table.Tbody>
  );
}
