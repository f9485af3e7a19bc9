import { Button, Checkbox, Code, Group, SimpleGrid, Stack, TextInput } from '@mantine/core';
import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { DEFAULT_MAX_REJECTS, LOAD_OPTIONS } from '../../../spec/load-options.ts';
import { isWarehouse } from '../../../spec/warehouse/stars.ts';
import { PathInput } from '../../paths/path-input.tsx';
import { useProject } from '../../project/project.ts';
import type { HostProject } from '../../project/project-for-host.ts';
import { agreesTo } from '../../widgets/ask.tsx';
import { Page } from '../../widgets/page.tsx';
import {
  NO_CONSENT,
  typedParameters,
  useDeliver,
  useLoadVocabulary,
  usePlaces,
} from '../deliver-state.ts';
import { Obstacle } from '../obstacle.tsx';
import { ParameterInputs } from '../parameter-inputs.tsx';
import { RunForm } from '../run-form.tsx';
import { VocabularyInput } from '../vocabulary-input.tsx';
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
  const vocabulary = useLoadVocabulary(project.spec);
  const isRunning = loadJob.useIsRunning();
  const canRun = !obstacle && !isRunning && source.trim() !== '' && out.trim() !== '';

  async function run(): Promise<void> {
    const { force, allowEmpty, full, rebuild, maxRejects } = state;
    if (rebuild && !(await mayRebuild())) return;
    const { origin } = useProject.getState();
    // Consent to replace or to empty a table holds for one run.
    useDeliver.setState({ ...NO_CONSENT, lastLoad: { spec: project.spec } });
    const parameters = typedParameters(project.spec);
    const places = { origin, source, out, vocabulary };
    const consents = { force, allowEmpty, full, rebuild };
    void loadJob.start({ project, parameters, maxRejects, ...places, ...consents });
  }

  return (
    <Page title="Load" lead="Runs the spec, and accounts for every row that it reads.">
      <RunForm canRun={canRun} onRun={run}>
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
          <VocabularyInput
            spec={project.spec}
            description="An Athena download, as a folder or a zip file, or a database URL."
            disabled={isRunning}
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
          <Consents project={project} disabled={isRunning} />
          <Group gap="sm">
            {obstacle && <Obstacle text={obstacle} />}
            <Button type="submit" variant="filled" leftSection={<Play />} disabled={!canRun}>
              Run the load
            </Button>
          </Group>
        </Group>
      </RunForm>
      <LoadOutcome spec={project.spec} />
      <RunHistory origin={project.origin} out={out} />
    </Page>
  );
}

function Consents({ project, disabled }: { project: HostProject; disabled: boolean }): ReactNode {
  const state = useDeliver();
  const keepsRows =
    isWarehouse(project.model) ||
    project.spec.mappings.some(
      ({ incremental, preset }) => incremental || preset?.name === 'raw_json',
    );
  return (
    <Stack gap={6}>
      {(keepsRows ? KEPT_OPTIONS : OPTIONS).map((key) => (
        <Checkbox
          key={key}
          label={
            <>
              {LOAD_OPTIONS[key].label} <Code fz={11}>{LOAD_OPTIONS[key].flag}</Code>
            </>
          }
          disabled={disabled}
          checked={state[key]}
          onChange={(event) => useDeliver.setState({ [key]: event.currentTarget.checked })}
        />
      ))}
    </Stack>
  );
}

function mayRebuild(): Promise<boolean> {
  return agreesTo('Start afresh', {
    title: 'Start the kept tables afresh?',
    message:
      'They will hold only what the source has now. Earlier versions of members, and rows that the source no longer has, are lost, and ids may change.',
  });
}
