import { Button, EmptyState, Group } from '@mantine/core';
import { Check, FolderSearch } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { counted } from '../../spec/counted.ts';
import {
  isServer,
  SOURCE_TYPES,
  type SourceType,
  sourceTypeOf,
} from '../../spec/scan/source-types.ts';
import { chosenTables } from '../../spec/scan/table-choice.ts';
import { FailureNote } from '../widgets/failure-note.tsx';
import { inFormWords } from './form-words.ts';
import { ScanReview } from './review/scan-review.tsx';
import { scanJob, useScanId } from './scan.ts';
import { RunningBar, ScanBar } from './scan-bar.tsx';
import { useScanValues } from './scan-values.ts';
import { SettingsForm } from './settings-form.tsx';
import classes from './source.module.css';
import { TablePicker } from './table-picker.tsx';
import { TableProgress } from './table-progress.tsx';
import { type Connection, useSourceTables } from './use-source-tables.ts';

export function SourceStep(): ReactNode {
  const id = useScanId();
  return id ? <ScanReview key={id} id={id} /> : <SetUp />;
}

function SetUp(): ReactNode {
  const type = useScanValues(sourceTypeOf) ?? SOURCE_TYPES[0];
  const setting = useScanValues((values) => values.TABLES_TO_SCAN);
  const isRunning = scanJob.useIsRunning();
  const failure = scanJob.useState((job) => job.status === 'failed' && job.message);
  const connection = useSourceTables(type);
  const { tables } = connection;
  const chosen = useMemo(
    () => chosenTables(setting, tables?.map(({ name }) => name) ?? []),
    [setting, tables],
  );

  return (
    <div className={classes.step}>
      <div className={classes.panes}>
        <fieldset className={classes.form} inert={isRunning} aria-label="Settings">
          <SettingsForm type={type} failure={failure || ''} onEnter={connection.test}>
            <ConnectionTest type={type} connection={connection} />
            <FailureNote error={inFormWords(connection.error, type)} />
          </SettingsForm>
        </fieldset>
        <section className={classes.tables} aria-label="Tables">
          <FailureNote error={inFormWords(failure, type)} />
          {isRunning && <TableProgress tables={[...chosen]} />}
          {!isRunning &&
            (tables ? <TablePicker tables={tables} chosen={chosen} /> : <NoTables type={type} />)}
        </section>
      </div>
      {isRunning ? <RunningBar /> : <ScanBar chosen={chosen.size} all={tables?.length} />}
    </div>
  );
}

interface ConnectionTestProps {
  readonly type: SourceType;
  readonly connection: Connection;
}

function ConnectionTest({ type, connection }: ConnectionTestProps): ReactNode {
  const { tables, isFilledIn, isTesting, test } = connection;
  return (
    <Group gap="xs" mt={-4}>
      <Button disabled={!isFilledIn} onClick={test}>
        {isServer(type) ? 'Test connection' : 'List the tables'}
      </Button>
      <Group gap={4} fz="xs" role="status">
        {isTesting && (isServer(type) ? 'Connecting…' : 'Reading…')}
        {tables && !isTesting && (
          <>
            <Check color="var(--success)" /> Found {counted(tables.length, 'table')}
          </>
        )}
      </Group>
    </Group>
  );
}

function NoTables({ type }: { readonly type: SourceType }): ReactNode {
  const first = isServer(type) ? 'Test the connection' : 'Say where the source is';
  return (
    <EmptyState
      size="sm"
      m="auto"
      icon={<FolderSearch />}
      description={`${first}, and its tables appear here.`}
    />
  );
}
