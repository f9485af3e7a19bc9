import { Button, Progress, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ScanProgress } from '../../host/api-types.ts';
import { counted } from '../../spec/counted.ts';
import { SCAN_KEYS } from '../../spec/scan/catalogue.ts';
import { type Command, runCommand, useCommands } from '../commands/command.ts';
import { formatCount, formatRoughly } from '../widgets/figures.ts';
import { LOAD_SETTINGS, SAVE_SETTINGS } from './ini-commands.ts';
import { scanJob, startScan } from './scan.ts';
import { mistakeIn, useScanValues } from './scan-values.ts';
import classes from './source.module.css';

const COMMANDS: readonly Command[] = [LOAD_SETTINGS, SAVE_SETTINGS];

interface ScanBarProps {
  readonly chosen: number;
  /** Undefined until the source has answered. */
  readonly all?: number;
}

export function ScanBar({ chosen, all }: ScanBarProps): ReactNode {
  useCommands(COMMANDS);
  const hasMistake = useScanValues((values) =>
    SCAN_KEYS.some((key) => mistakeIn(key, values[key])),
  );
  const wasCancelled = scanJob.useState(({ status }) => status === 'cancelled');
  const choice = all !== undefined && `${formatCount(chosen)} of ${counted(all, 'table')} selected`;
  return (
    <div className={classes.bar}>
      {COMMANDS.map(({ id, label, icon: Icon }) => (
        <Button key={id} leftSection={Icon && <Icon />} onClick={() => runCommand(id)}>
          {label}
        </Button>
      ))}
      <Text size="xs" c="dimmed" ml="auto" role="status">
        {wasCancelled && 'The scan was cancelled, and nothing was written. '}
        {hasMistake ? 'A setting needs correcting' : choice}
      </Text>
      <Button variant="filled" px="xl" disabled={chosen === 0 || hasMistake} onClick={startScan}>
        Scan
      </Button>
    </div>
  );
}

function progressText(progress: ScanProgress | undefined): string {
  if (!progress) return 'Starting…';
  if (progress.isOpening) return `Waiting for the first rows of ${progress.table}…`;
  const done = `${formatCount(progress.tablesDone)} of ${counted(progress.tableCount, 'table')}`;
  return `${done} done, ${formatRoughly(progress.rows)} rows`;
}

export function RunningBar(): ReactNode {
  const progress = scanJob.useState((job) => (job.status === 'running' ? job.progress : undefined));
  return (
    <div className={classes.bar}>
      <Progress aria-label="Scan" value={100 * (progress?.fraction ?? 0)} flex={1} size={6} />
      <Text size="xs" c="dimmed" miw={220} ta="right">
        {progressText(progress)}
      </Text>
      <Button onClick={scanJob.cancel}>Cancel</Button>
    </div>
  );
}
