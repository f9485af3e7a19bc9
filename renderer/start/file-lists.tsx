import { Group, Text, UnstyledButton } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { FileSpreadsheet, History, type LucideIcon, Trash2, Workflow } from 'lucide-react';
import type { ReactNode } from 'react';
import { showFailure } from '../api/failures.ts';
import { host, hostQueries } from '../api/host.ts';
import { splitPath } from '../paths/split-path.ts';
import { isReport } from '../project/file-endings.ts';
import { openFile, recoverDraft } from '../project/opening/open-file.ts';
import { useProject } from '../project/project.ts';
import { agreesTo } from '../widgets/ask.tsx';
import { formatTime } from '../widgets/figures.ts';
import { IconButton } from '../widgets/icon-button.tsx';
import { Section } from '../widgets/section.tsx';
import classes from './start.module.css';

export function RecentFiles(): ReactNode {
  const { data: files = [] } = useQuery(hostQueries.project.recent.queryOptions());
  if (files.length === 0) return null;
  return (
    <Section title="Recent">
      <div>
        {files.map(({ path, time }) => (
          <FileRow
            key={path}
            icon={isReport(path) ? FileSpreadsheet : Workflow}
            path={path}
            time={time}
            onOpen={() => openFile(path)}
          />
        ))}
      </div>
    </Section>
  );
}

export function UnsavedWork(): ReactNode {
  const openId = useProject((project) => project.id);
  const { data = [], refetch } = useQuery(hostQueries.drafts.list.queryOptions());
  const drafts = data.filter(({ id }) => id !== openId);
  if (drafts.length === 0) return null;

  async function discard(id: string, origin: string): Promise<void> {
    const message = `The unsaved changes to ${splitPath(origin).name} cannot be brought back.`;
    if (!(await agreesTo('Discard', { title: 'Discard this work?', message }))) return;
    await host.drafts.discard.mutate({ id });
    await refetch();
  }

  return (
    <Section title="Unsaved work" aside="Click to recover it">
      <div>
        {drafts.map(({ id, origin, time }) => (
          <Group key={id} gap={4} wrap="nowrap">
            <FileRow icon={History} path={origin} time={time} onOpen={() => recoverDraft(id)} />
            <IconButton
              icon={Trash2}
              label="Discard this work"
              onClick={() => discard(id, origin).catch(showFailure)}
            />
          </Group>
        ))}
      </div>
    </Section>
  );
}

interface FileRowProps {
  readonly icon: LucideIcon;
  readonly path: string;
  readonly time: number;
  readonly onOpen: () => Promise<void>;
}

function FileRow({ icon: Icon, path, time, onOpen }: FileRowProps): ReactNode {
  const { folder, name } = splitPath(path);
  return (
    <UnstyledButton
      className={classes.file}
      title={path}
      onClick={() => onOpen().catch(showFailure)}
    >
      <Icon />
      <Text span truncate fw={500}>
        {name}
      </Text>
      <Text span truncate size="xs" c="dimmed" flex={1}>
        {folder}
      </Text>
      <Text span size="xs" c="dimmed" flex="none">
        {formatTime(time)}
      </Text>
    </UnstyledButton>
  );
}
