import { Button, Group, Paper, Progress, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { LoadProgress } from '../../../host/api-types.ts';
import { counted } from '../../../spec/counted.ts';
import type { Spec } from '../../../spec/mapping/spec.ts';
import { DoneNote } from '../../widgets/done-note.tsx';
import { FailureNote } from '../../widgets/failure-note.tsx';
import { Warnings } from '../../widgets/warnings.tsx';
import { Card } from '../card.tsx';
import { useDeliver } from '../deliver-state.ts';
import { ConceptCoverage } from './concept-coverage.tsx';
import { Ledger } from './ledger.tsx';
import { LoadChecks } from './load-checks.tsx';
import { loadJob } from './load-job.ts';
import { TableChanges } from './table-changes.tsx';

/** The load that is running, or how this project's last one ended. */
export function LoadOutcome({ spec }: { readonly spec: Spec }): ReactNode {
  const job = loadJob.useState();
  const lastLoad = useDeliver((state) => state.lastLoad);
  if (job.status === 'running') return <Running progress={job.progress} />;
  if (!lastLoad) return null;
  if (job.status === 'failed') return <FailureNote error={job.message} />;
  if (job.status !== 'done') return <Text role="status">The load was cancelled.</Text>;

  const { out, changes, ledger, unmapped, usagiFile, summary } = job.result;
  const { warnings, notes, refusal, rejects } = job.result;
  const stale = lastLoad.spec === spec ? [] : ['The spec has changed since this load.'];
  return (
    <>
      <FailureNote error={refusal && `${refusal} ${rejects ?? ''}`} />
      {!refusal && (
        <DoneNote>
          Loaded into {out}
          {warnings.length > 0 && `, with ${counted(warnings.length, 'warning')} below`}.
          {rejects && ` ${rejects}`}
        </DoneNote>
      )}
      <Warnings warnings={stale} />
      {changes.length > 0 && (
        <Card>
          <TableChanges changes={changes} />
        </Card>
      )}
      <Ledger ledger={ledger} />
      <ConceptCoverage spec={spec} ledger={ledger} unmapped={unmapped} usagiFile={usagiFile} />
      {summary && <LoadChecks checks={summary} />}
      <Warnings warnings={warnings} />
      <Warnings warnings={notes} areNotes />
    </>
  );
}

function Running({ progress }: { readonly progress?: LoadProgress }): ReactNode {
  return (
    <Paper withBorder p="md">
      <Group wrap="nowrap">
        <Stack flex={1} gap={6} miw={0}>
          <Group justify="space-between" wrap="nowrap">
            <Text role="status" truncate>
              {progress?.step ?? 'Starting'}…
            </Text>
            <Text size="xs" c="dimmed" flex="none">
              {progress && `Step ${progress.done + 1} of ${progress.total}`}
            </Text>
          </Group>
          <Progress
            aria-label="Progress of the load"
            size="sm"
            value={progress ? (100 * progress.done) / progress.total : 0}
          />
        </Stack>
        <Button onClick={loadJob.cancel}>Cancel</Button>
      </Group>
    </Paper>
  );
}
