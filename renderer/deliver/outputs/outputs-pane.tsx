import { Box, Button, CopyButton, Group, Stack, Text, ThemeIcon, Title } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Check, CircleCheck, Copy, ExternalLink, FileText, FolderCode } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ApiOutputs } from '../../../host/api-types.ts';
import { counted } from '../../../spec/counted.ts';
import { isWarehouse } from '../../../spec/warehouse/stars.ts';
import { showFailure } from '../../api/failures.ts';
import { host, hostQueries } from '../../api/host.ts';
import { PathInput } from '../../paths/path-input.tsx';
import { mayWriteTo } from '../../paths/pick-output.ts';
import { splitPath } from '../../paths/split-path.ts';
import { useProject } from '../../project/project.ts';
import type { HostProject } from '../../project/project-for-host.ts';
import { FailureNote } from '../../widgets/failure-note.tsx';
import { IconButton } from '../../widgets/icon-button.tsx';
import { Page } from '../../widgets/page.tsx';
import { Warnings } from '../../widgets/warnings.tsx';
import { Card } from '../card.tsx';
import { typedParameters, useDeliver, usePlaces } from '../deliver-state.ts';
import { Obstacle } from '../obstacle.tsx';
import { DialectSelect, useDialect } from './dialect-select.tsx';
import { SqlOptions } from './sql-options.tsx';

interface OutputsProps {
  readonly project: HostProject;
  readonly obstacle: string | undefined;
}

export function OutputsPane(props: OutputsProps): ReactNode {
  const { folder } = usePlaces(props.project.spec);
  const formats = useQuery(hostQueries.deliver.formats.queryOptions());
  return (
    <Page title="Outputs" lead="Each is made from the spec as it is now, with any unsaved changes.">
      <Group wrap="nowrap" gap="sm">
        <Box flex={1}>
          <PathInput
            label="Output folder"
            kind="folder"
            value={folder}
            onChange={(path) => useDeliver.setState({ folder: path })}
          />
        </Box>
        <DialectSelect hasLabel />
      </Group>
      <FailureNote error={formats.error} />
      {formats.data && (
        <Card>
          {formats.data
            .filter(({ id }) => id !== 'cube' || isWarehouse(props.project.model))
            .map((format) => (
              <Output key={format.id} {...props} format={format} folder={folder} />
            ))}
        </Card>
      )}
    </Page>
  );
}

interface OutputProps extends OutputsProps {
  readonly format: ApiOutputs['deliver']['formats'][number];
  readonly folder: string;
}

function Output({ project, obstacle, format, folder }: OutputProps): ReactNode {
  const generation = useMutation({
    async mutationFn() {
      const { origin } = useProject.getState();
      const out = await host.deliver.outputPath.query({ origin, folder, name: format.defaultName });
      if (!(await mayWriteTo(out))) return undefined;
      return {
        out,
        ...(await host.deliver.generate.mutate({
          project,
          format: format.id,
          out,
          dialect: useDialect.getState(),
          parameters: typedParameters(project.spec),
          ...useDeliver.getState().sqlOptions,
        })),
      };
    },
  });
  const blocker = format.needsRunnableSpec ? obstacle : undefined;
  const isFile = format.output === 'file';
  const { data } = generation;
  return (
    <Group
      component="section"
      aria-label={format.label}
      p="sm"
      gap="sm"
      wrap="nowrap"
      align="start"
    >
      <ThemeIcon size={36} bg="var(--accent-wash)" c="var(--accent)">
        {isFile ? <FileText /> : <FolderCode />}
      </ThemeIcon>
      <Stack flex={1} gap={4} miw={0}>
        <div>
          <Title order={2} fz="sm">
            {format.label}
          </Title>
          <Text size="xs" c="dimmed">
            {format.description}
          </Text>
        </div>
        {format.id === 'sql' && <SqlOptions spec={project.spec} />}
        {blocker && <Obstacle text={blocker} />}
        <FailureNote error={generation.error} />
        {data && (
          <Written
            path={data.out}
            start={data.start}
            what={isFile ? '' : `${counted(data.files.length, 'file')} to`}
          />
        )}
        <Warnings warnings={data?.warnings ?? []} />
      </Stack>
      <Button
        aria-label={`Generate: ${format.label}`}
        flex="none"
        mt={3}
        disabled={blocker !== undefined || folder.trim() === ''}
        loading={generation.isPending}
        onClick={() => generation.mutate()}
      >
        Generate
      </Button>
    </Group>
  );
}

interface WrittenProps {
  readonly what: string;
  readonly path: string;
  /** What to open to see it. */
  readonly start: string;
}

function Written({ what, path, start }: WrittenProps): ReactNode {
  return (
    <Group gap={8} wrap="nowrap">
      <CircleCheck color="var(--success)" />
      <Text size="xs" role="status">
        Wrote {what} {path}
      </Text>
      <IconButton
        icon={ExternalLink}
        label={`Open ${splitPath(path).name}`}
        onClick={() => host.deliver.open.mutate({ path: start }).catch(showFailure)}
      />
      <CopyButton value={path}>
        {({ copied, copy }) => (
          <IconButton icon={copied ? Check : Copy} label="Copy the path" onClick={copy} />
        )}
      </CopyButton>
    </Group>
  );
}
