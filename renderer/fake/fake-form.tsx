import {
  Button,
  Checkbox,
  Group,
  NumberInput,
  Progress,
  SimpleGrid,
  Stack,
  Text,
} from '@mantine/core';
import { sumBy } from 'es-toolkit/math';
import { type ReactNode, useState } from 'react';
import { counted } from '../../spec/counted.ts';
import { schemeOf } from '../../spec/scan/location.ts';
import { createJob } from '../api/create-job.ts';
import { host } from '../api/host.ts';
import { PathInput } from '../paths/path-input.tsx';
import { useProject } from '../project/project.ts';
import { DoneNote } from '../widgets/done-note.tsx';
import { FailureNote } from '../widgets/failure-note.tsx';

export const fakeJob = createJob(host.fake.make.mutate);

const WHOLE_NUMBER = {
  allowDecimal: false,
  allowNegative: false,
  hideControls: true,
  max: 1_000_000_000,
};

export function FakeForm(): ReactNode {
  const [out, setOut] = useState('fake-data');
  const [rows, setRows] = useState<number | string>('');
  const [seed, setSeed] = useState<number | string>(1);
  const [uniform, setUniform] = useState(false);
  const [isPlain, setIsPlain] = useState(false);
  const isRunning = fakeJob.useIsRunning();
  const canRun = !isRunning && out.trim() !== '';

  function run(): void {
    const { origin, reportPath: report = '' } = useProject.getState();
    const numbers = { rows: numberIn(rows), seed: numberIn(seed) };
    const allowUnencrypted = isPlain ? 'yes' : 'no';
    void fakeJob.start({ origin, report, out, uniform, allowUnencrypted, ...numbers });
  }

  return (
    <Stack
      component="form"
      gap="md"
      onSubmit={(event) => {
        event.preventDefault();
        if (canRun) run();
      }}
    >
      <Text c="dimmed">
        Made-up rows with the report's types, frequencies and keys, for trying a mapping. No
        existing file or table is replaced.
      </Text>
      <PathInput
        data-autofocus
        label="Destination"
        description="A folder, or the URL of a PostgreSQL, MySQL, SQL Server or Oracle database."
        kind="folder"
        disabled={isRunning}
        value={out}
        onChange={setOut}
      />
      <SimpleGrid cols={2}>
        <NumberInput
          {...WHOLE_NUMBER}
          label="Rows in each table"
          placeholder="As in the report, up to 10,000"
          thousandSeparator=","
          disabled={isRunning}
          value={rows}
          onChange={setRows}
        />
        <NumberInput
          {...WHOLE_NUMBER}
          label="Seed"
          disabled={isRunning}
          value={seed}
          onChange={setSeed}
        />
      </SimpleGrid>
      <Checkbox
        label="Draw each listed value equally often"
        disabled={isRunning}
        checked={uniform}
        onChange={(event) => setUniform(event.currentTarget.checked)}
      />
      {schemeOf(out) && (
        <Checkbox
          label="Allow an unencrypted connection"
          disabled={isRunning}
          checked={isPlain}
          onChange={(event) => setIsPlain(event.currentTarget.checked)}
        />
      )}
      <Outcome />
      <Group justify="end" gap="xs">
        {isRunning && <Button onClick={fakeJob.cancel}>Cancel</Button>}
        <Button type="submit" variant="filled" disabled={!canRun}>
          Make the data
        </Button>
      </Group>
    </Stack>
  );
}

function Outcome(): ReactNode {
  const job = fakeJob.useState();
  if (job.status === 'failed') return <FailureNote error={job.message} />;
  if (job.status === 'cancelled') return <Text role="status">Cancelled.</Text>;
  if (job.status === 'running') {
    const { table = 'Starting', fraction = 0 } = job.progress ?? {};
    return (
      <Stack gap={6}>
        <Text role="status" truncate>
          {table}…
        </Text>
        <Progress aria-label="Progress of the fake data" size="sm" value={100 * fraction} />
      </Stack>
    );
  }
  if (job.status !== 'done') return null;
  const { tables, out } = job.result;
  const rows = sumBy(tables, (table) => table.rows);
  return (
    <DoneNote>
      Wrote {counted(rows, 'row')} in {counted(tables.length, 'table')} to {out}
    </DoneNote>
  );
}

function numberIn(typed: number | string): number | undefined {
  return typed === '' ? undefined : Number(typed);
}
