import { Tabs, Text } from '@mantine/core';
import { DatabaseZap, FileText, FlaskConical, ListChecks, type LucideIcon } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { tallyText } from '../../spec/cases/tally-text.ts';
import { counted } from '../../spec/counted.ts';
import { blocksLoad } from '../../spec/mapping/check/problem.ts';
import type { Spec } from '../../spec/mapping/spec.ts';
import { useProject } from '../project/project.ts';
import { projectForHost } from '../project/project-for-host.ts';
import { NeedsProject } from '../start/needs-project.tsx';
import { CasesPane } from './cases/cases-pane.tsx';
import { runJob } from './cases/cases-state.ts';
import classes from './deliver.module.css';
import { type PaneId, useDeliver } from './deliver-state.ts';
import { LoadPane } from './load/load-pane.tsx';
import { useLoadState } from './load/use-load-state.ts';
import { OutputsPane } from './outputs/outputs-pane.tsx';
import { ProblemsPane } from './problems/problems-pane.tsx';
import { talliesOf } from './problems/severities.ts';
import { useAllProblems } from './problems/use-all-problems.ts';

export function DeliverStep(): ReactNode {
  const spec = useProject((project) => project.spec);
  return spec ? <Deliver spec={spec} /> : <NeedsProject />;
}

function Deliver({ spec }: { readonly spec: Spec }): ReactNode {
  const reportPath = useProject((project) => project.reportPath);
  const project = useMemo(() => projectForHost(spec, reportPath), [spec, reportPath]);
  const all = useAllProblems(project);
  const pane = useDeliver((state) => state.pane);
  const loadState = useLoadState(spec);
  const tested = runJob.useState((job) =>
    job.status === 'done' ? tallyText(job.result.cases) : 'Not run yet',
  );

  const blockers = all.problems.filter(blocksLoad).length;
  const obstacle = obstacleOf(spec, blockers);
  const tallies = talliesOf(all.problems).map(({ label }) => label);
  const readiness = obstacle ? 'Cannot run yet' : 'Ready to run';

  return (
    <Tabs unstyled orientation="vertical" value={pane} className={classes.step}>
      <Tabs.List aria-label="Deliver" className={classes.tabs}>
        <Tab
          id="problems"
          icon={ListChecks}
          label="Problems"
          state={tallies.join(' · ') || 'None'}
        />
        <Tab id="outputs" icon={FileText} label="Outputs" state="Documents and scripts" />
        <Tab id="tests" icon={FlaskConical} label="Tests" state={tested} />
        <Tab id="load" icon={DatabaseZap} label="Load" state={loadState ?? readiness} />
      </Tabs.List>
      <Tabs.Panel value="problems" className={classes.panel}>
        <ProblemsPane spec={spec} {...all} />
      </Tabs.Panel>
      <Tabs.Panel value="outputs" className={classes.panel}>
        <OutputsPane project={project} obstacle={obstacle} />
      </Tabs.Panel>
      <Tabs.Panel value="tests" className={classes.panel}>
        <CasesPane project={project} obstacle={obstacle} />
      </Tabs.Panel>
      <Tabs.Panel value="load" className={classes.panel}>
        <LoadPane project={project} obstacle={obstacle} />
      </Tabs.Panel>
    </Tabs>
  );
}

/** Why the spec cannot run. */
function obstacleOf(spec: Spec, blockers: number): string | undefined {
  if (spec.mappings.length === 0) return 'Nothing is mapped yet.';
  return blockers > 0 ? `${counted(blockers, 'problem')} must be solved first.` : undefined;
}

interface TabProps {
  readonly id: PaneId;
  readonly icon: LucideIcon;
  readonly label: string;
  readonly state: string;
}

function Tab({ id, icon: Icon, label, state }: TabProps): ReactNode {
  const show = (): void => useDeliver.setState({ pane: id });
  return (
    <Tabs.Tab value={id} className={classes.tab} leftSection={<Icon />} onClick={show}>
      <Text span display="block" fw={500}>
        {label}
      </Text>
      <Text span display="block" size="xs" c="dimmed">
        {state}
      </Text>
    </Tabs.Tab>
  );
}
