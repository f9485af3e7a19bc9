import { Button, Checkbox, Code, Group, Paper, SimpleGrid, Stack, TextInput } from '@mantine/core';
import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { DEFAULT_MAX_REJECTS, LOAD_OPTIONS } from '../../../spec/load-options.ts';
import { isWarehouse } from '../../../spec/warehouse/stars.ts';
import { PathInput } from '../../paths/path-input.tsx';
import { useProject } from '../../project/project.ts';
import type { HostProject } from '../../project/project-for-host.ts';
import { ask } from '../../widgets/ask.tsx';
import { Page } from '../../widgets/page.tsx';
import { typedParameters, useDeliver, usePlaces, useVocabulary } from '../deliver-state.ts';
import { Obstacle } from '../obstacle.tsx';
import { ParameterInputs } from '../parameter-inputs.tsx';
import { loadJob } from './load-job.ts';
import { LoadOutcome } from './load-outcome.tsx';
import { RunHistory } from './run-history.tsx';

const OPTIONS = ['force', 'allowEmpty'] as const;
const KEPT_OPTIONS = [...OPTIONS, 'full', 'rebuild'] as const;

interface LoadPaneProps {
  readonly project: HostProject;
  readonly obstacle: string | undefined;
}

export function LoadPane({ project, obstacle }: LoadPaneProps): ReactNode {
  const { source, out } = usePlaces(project.spec);
  const state = useDeliver();
  const vocabulary = useVocabulary(project.spec);
  const isRunning = loadJob.useState(({ status }) => status === 'running');
  const canRun = !obstacle && !isRunning && source.trim() !== '' && out.trim() !== '';

  const keepsRows =
    isWarehouse(project.model) ||
    project.spec.mappings.some(
      ({ incremental, preset }) => incremental || preset?.name === 'raw_json',
    );

  async function run(): Promise<void> {
    const { force, allowEmpty, full, rebuild, maxRejects } = state;
    if (rebuild && !(await mayRebuild())) return;
    const { origin } = useProject.getState();
    // Consent to replace or to empty a table holds for one run.
    useDeliver.setState({
      lastLoad: { spec: project.spec },
      force: false,
      allowEmpty: false,
      full: false,
      rebuild: false,
    });
    const parameters = typedParameters(project.spec);
    void loadJob.start({
      parameters,
      project,
      origin,
      source,
      out,
      vocabulary,
      maxRejects,
      force,
      allowEmpty,
      full,
      rebuild,
    });
  }

  return (
    <Page isWide title="Load" lead="Runs the spec, and accounts for every row that it reads.">
      <Paper
        withBorder
        p="md"
        component="form"
        onSubmit={(event) => {
          event.preventDefault();
          if (canRun) void run();
        }}
      >
        <Stack gap="md">
          <SimpleGrid cols={2}>
            <PathInput
              label="Source"
              description="A file or folder, a database or HTTP URL, or the scan's ini file."
              kind="folder"
              disabled={isRunning}
              value={source}
              onChange={(path) => useDeliver.setState({ source: path })}
            />
            <PathInput
              label="Destination"
              description="A folder, a .duckdb file or a database URL. It will hold patient data."
              kind="folder"
              disabled={isRunning}
              value={out}
              onChange={(path) => useDeliver.setState({ out: path })}
            />
            <PathInput
              label={LOAD_OPTIONS.vocabulary.label}
              description="An Athena download, as a folder or a zip file, or a database URL."
              kind="folder"
              disabled={isRunning}
              value={vocabulary}
              onChange={(path) => useDeliver.setState({ vocabulary: path })}
            />
            <TextInput
              label={LOAD_OPTIONS.maxRejects.label}
              description="The load fails if one mapping rejects more: a share, or a number of rows."
              placeholder={DEFAULT_MAX_REJECTS}
              disabled={isRunning}
              value={state.maxRejects}
              onChange={(event) => useDeliver.setState({ maxRejects: event.currentTarget.value })}
            />
            <ParameterInputs spec={project.spec} disabled={isRunning} />
          </SimpleGrid>
          <Group justify="space-between" align="end">
            <Stack gap={6}>
              {(keepsRows ? KEPT_OPTIONS : OPTIONS).map((key) => (
                <Checkbox
                  key={key}
                  label={
                    <>
                      {LOAD_OPTIONS[key].label} <Code fz={11}>{LOAD_OPTIONS[key].flag}</Code>
                    </>
                  }
                  disabled={isRunning}
                  checked={state[key]}
                  onChange={(event) => useDeliver.setState({ [key]: event.currentTarget.checked })}
                />
              ))}
            </Stack>
            <Group gap="sm">
              {obstacle && <Obstacle text={obstacle} />}
              <Button type="submit" variant="filled" leftSection={<Play />} disabled={!canRun}>
                Run the load
              </Button>
            </Group>
          </Group>
        </Stack>
      </Paper>
      <LoadOutcome spec={project.spec} />
      <RunHistory origin={project.origin} out={out} />
    </Page>
  );
}

async function mayRebuild(): Promise<boolean> {
  const answer = await ask({
    title: 'Start the kept tables afresh?',
    message:
      'They will hold only what the source has now. Earlier versions of members, and rows that the source no longer has, are lost, and ids may change.',
    answers: ['Start afresh'],
  });
  return answer !== undefined;
}
