import { Button, EmptyState, Group, Paper, SegmentedControl, TextInput } from '@mantine/core';
import { CircleCheck, Search, Spline } from 'lucide-react';
import type { ReactNode } from 'react';
import { describePlace } from '../../../spec/mapping/check/describe-place.ts';
import { blocksLoad, type Problem, type Severity } from '../../../spec/mapping/check/problem.ts';
import type { Spec } from '../../../spec/mapping/spec.ts';
import { OrphansButton } from '../../refit/orphans-button.tsx';
import { goToStep } from '../../shell/step.ts';
import { FailureNote } from '../../widgets/failure-note.tsx';
import { Page } from '../../widgets/page.tsx';
import { useDeliver } from '../deliver-state.ts';
import { ProblemList } from './problem-list.tsx';
import { talliesOf } from './severities.ts';
import type { AllProblems } from './use-all-problems.ts';

export function ProblemsPane({ spec, problems, error }: { spec: Spec } & AllProblems): ReactNode {
  return (
    <Page title="Problems" lead={leadOf(problems)}>
      <FailureNote error={error} />
      {problems.length > 0 ? <Filtered problems={problems} /> : <NoProblems spec={spec} />}
    </Page>
  );
}

function leadOf(problems: readonly Problem[]): string {
  if (problems.length === 0) return 'The mappings are checked against the source and the target.';
  const effect = problems.some(blocksLoad)
    ? 'Errors and to-dos keep the load from running.'
    : 'The load can run in spite of warnings.';
  return `${effect} Choose a problem to go to its place on the canvas.`;
}

function Filtered({ problems }: { readonly problems: readonly Problem[] }): ReactNode {
  const { severity: chosen, search } = useDeliver();
  const tallies = talliesOf(problems);
  const severity = tallies.find(({ value }) => value === chosen)?.value ?? 'all';
  const term = search.trim().toLowerCase();
  const shown = problems.filter(
    (problem) =>
      (severity === 'all' || problem.severity === severity) &&
      `${describePlace(problem.place)} ${problem.message}`.toLowerCase().includes(term),
  );
  return (
    <>
      <Group gap="xs">
        <SegmentedControl<Severity | 'all'>
          aria-label="Severity"
          value={severity}
          onChange={(value) => useDeliver.setState({ severity: value })}
          data={[{ value: 'all', label: 'All' }, ...tallies]}
        />
        <OrphansButton />
        <TextInput
          aria-label="Search the problems"
          placeholder="Search"
          leftSection={<Search />}
          ml="auto"
          w={220}
          value={search}
          onChange={(event) => useDeliver.setState({ search: event.currentTarget.value })}
        />
      </Group>
      <ProblemList problems={shown} />
    </>
  );
}

function NoProblems({ spec }: { readonly spec: Spec }): ReactNode {
  return (
    <Paper withBorder py={56}>
      {spec.mappings.length === 0 ? (
        <EmptyState
          size="sm"
          icon={<Spline />}
          title="Nothing is mapped yet"
          description="Draw an arrow from a source table to a target table."
        >
          <EmptyState.Actions>
            <Button onClick={() => goToStep('map')}>Go to the canvas</Button>
          </EmptyState.Actions>
        </EmptyState>
      ) : (
        <EmptyState
          size="sm"
          icon={<CircleCheck color="var(--success)" />}
          title="No problems"
          description="Every mapping can run."
        >
          <EmptyState.Actions>
            <Button onClick={() => useDeliver.setState({ pane: 'outputs' })}>
              Generate an output
            </Button>
            <Button onClick={() => useDeliver.setState({ pane: 'load' })}>Go to the load</Button>
          </EmptyState.Actions>
        </EmptyState>
      )}
    </Paper>
  );
}
