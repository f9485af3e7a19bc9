import { Button, Group, SimpleGrid, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { FilePlus, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../../spec/counted.ts';
import { hostQueries } from '../../api/host.ts';
import { PathInput } from '../../paths/path-input.tsx';
import { YAML_ENDINGS } from '../../project/file-endings.ts';
import { useProject } from '../../project/project.ts';
import type { HostProject } from '../../project/project-for-host.ts';
import { FailureNote } from '../../widgets/failure-note.tsx';
import { Page } from '../../widgets/page.tsx';
import { Warnings } from '../../widgets/warnings.tsx';
import { typedParameters, useLoadVocabulary } from '../deliver-state.ts';
import { Obstacle } from '../obstacle.tsx';
import { RunForm } from '../run-form.tsx';
import { VocabularyInput } from '../vocabulary-input.tsx';
import { CaseResults } from './case-results.tsx';
import { forgetResults, initJob, runJob, useCases } from './cases-state.ts';

interface CasesPaneProps {
  readonly project: HostProject;
  readonly obstacle: string | undefined;
}

export function CasesPane({ project, obstacle }: CasesPaneProps): ReactNode {
  const origin = useProject((state) => state.origin);
  const { path, tested } = useCases();
  const file = useQuery(hostQueries.cases.file.queryOptions({ origin, path }, { staleTime: 0 }));
  const vocabulary = useLoadVocabulary(project.spec);
  const run = runJob.useState();
  const init = initJob.useState();
  const running = [run, init].find((job) => job.status === 'running');
  const isRunning = running !== undefined;
  const isMissing = file.data?.exists === false;

  async function start(): Promise<void> {
    const parameters = typedParameters(project.spec);
    const input = { project, origin, path, vocabulary, parameters };
    forgetResults();
    if (isMissing && !(await initJob.start(input))) return;
    useCases.setState({ tested: project.spec });
    await Promise.all([runJob.start(input), file.refetch()]);
  }

  return (
    <Page
      title="Tests"
      lead="Runs the load on the few rows of each test case, and compares with what the case expects."
    >
      <RunForm canRun={!obstacle && !isRunning} onRun={start}>
        <SimpleGrid cols={2}>
          <PathInput
            label="Test cases"
            description="A YAML file, which you edit in any editor."
            kind="file"
            endings={YAML_ENDINGS}
            disabled={isRunning}
            value={path ?? file.data?.path ?? ''}
            onChange={(typed) => useCases.setState({ path: typed })}
          />
          <VocabularyInput
            spec={project.spec}
            description="As for the load, unless the file of cases names its own."
            disabled={isRunning}
          />
        </SimpleGrid>
        <Group justify="end" gap="sm">
          {obstacle && <Obstacle text={obstacle} />}
          {running?.progress && <Text c="dimmed">{running.progress}…</Text>}
          {isRunning && <Button onClick={forgetResults}>Cancel</Button>}
          <Button
            type="submit"
            variant="filled"
            leftSection={isMissing ? <FilePlus /> : <Play />}
            disabled={obstacle !== undefined}
            loading={isRunning}
          >
            {isMissing ? 'Write starter cases' : 'Run the cases'}
          </Button>
        </Group>
      </RunForm>
      <FailureNote error={init.status === 'failed' ? init.message : undefined} />
      <FailureNote error={run.status === 'failed' ? run.message : undefined} />
      {init.status === 'done' && (
        <Text style={{ overflowWrap: 'anywhere' }}>
          Wrote {counted(init.result.cases, 'case')} to {init.result.path}.
        </Text>
      )}
      {run.status === 'done' && (
        <>
          <Warnings warnings={tested === project.spec ? [] : ['The spec has changed since.']} />
          <CaseResults results={run.result} />
        </>
      )}
    </Page>
  );
}
