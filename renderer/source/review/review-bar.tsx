import { Button, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { TableOutline } from '../../../host/api-types.ts';
import { counted } from '../../../spec/counted.ts';
import { showFailure } from '../../api/failures.ts';
import { type Command, runCommand, useCommands } from '../../commands/command.ts';
import { agreesTo } from '../../widgets/ask.tsx';
import { formatCount } from '../../widgets/figures.ts';
import { SAVE_SETTINGS } from '../ini-commands.ts';
import { endReview, resumeScan } from '../scan.ts';
import classes from '../source.module.css';
import { writeReport } from './write-report.ts';

const COMMANDS: readonly Command[] = [SAVE_SETTINGS];

export function ReviewBar({ tables }: { readonly tables: readonly TableOutline[] }): ReactNode {
  useCommands(COMMANDS);
  const writing = useMutation({ mutationFn: writeReport, onError: showFailure });
  const fields = tables.flatMap((table) => table.fields);
  const withheld = fields.filter(({ isWithheld }) => isWithheld).length;
  const revealed = fields.filter((field) => field.isIdentifying && !field.isWithheld).length;
  const failed = tables.filter(({ failure }) => failure).map(({ name }) => name);

  return (
    <div className={classes.bar}>
      <ShieldCheck color="var(--accent)" />
      <Text size="xs" flex={1} role="status">
        <b>Check what the report will disclose.</b> {formatCount(withheld)} of{' '}
        {counted(fields.length, 'field')} withheld
        {revealed > 0 && `, ${formatCount(revealed)} revealed`}.{' '}
        <Text inherit span c="var(--danger)">
          {failed.length > 0 && `${counted(failed.length, 'table')} could not be scanned.`}
        </Text>
      </Text>
      {failed.length > 0 && (
        <Button disabled={writing.isPending} onClick={() => resumeScan(failed)}>
          Retry failed tables
        </Button>
      )}
      <Button disabled={writing.isPending} onClick={discard}>
        Discard the scan
      </Button>
      <Button onClick={() => runCommand(SAVE_SETTINGS.id)}>{SAVE_SETTINGS.label}</Button>
      <Button variant="filled" loading={writing.isPending} onClick={() => writing.mutate()}>
        Write the report
      </Button>
    </div>
  );
}

async function discard(): Promise<void> {
  const message = 'No report is written. Your settings stay, with what you withheld and revealed.';
  if (await agreesTo('Discard', { title: 'Discard the scan?', message })) endReview();
}
