import { Button } from '@mantine/core';
import { Wrench } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { Fix, Problem } from '../../spec/mapping/check/problem.ts';
import { applyChanges } from '../../spec/mapping/edits/spec-change.ts';
import { findMapping } from '../../spec/mapping/find-mapping.ts';
import { fixesFor } from '../../spec/suggest/suggested-fixes.ts';
import { edit, useProject } from '../project/project.ts';
import { modelOf } from '../project/target-model.ts';
import { whenPaused } from '../widgets/when-paused.ts';
import classes from './suggest.module.css';
import { useEvidence } from './use-evidence.ts';

/** Longer than a typist takes between two keys. */
const PAUSE_MS = 300;

/** A button for each of a problem's fixes. */
export function FixButtons({
  problem,
  isInList,
}: {
  problem: Problem;
  isInList?: boolean;
}): ReactNode {
  // A list has a hundred problems at a time, and gets the fixes of its first from the host.
  if (!problem.fixes && !isInList) return <SuggestedFixes problem={problem} />;
  return <Buttons fixes={problem.fixes ?? []} isInList={isInList} />;
}

function Buttons({ fixes, isInList }: { fixes: readonly Fix[]; isInList?: boolean }): ReactNode {
  if (fixes.length === 0) return null;
  return (
    <div className={classes.fixes} data-in-list={isInList}>
      {fixes.map(({ label, changes }) => (
        <Button
          key={label}
          size="compact-xs"
          maw="100%"
          leftSection={<Wrench />}
          onClick={() => edit((spec) => applyChanges(spec, changes))}
        >
          {label}
        </Button>
      ))}
    </div>
  );
}

/** These take ranking, so they are found only for a problem in view, and after it is shown. */
function SuggestedFixes({ problem }: { readonly problem: Problem }): ReactNode {
  const { place } = problem;
  const spec = useProject((project) => project.spec);
  const evidence = useEvidence(
    spec && 'mapping' in place ? findMapping(spec, place.mapping)?.from : undefined,
  );
  const [found, setFound] = useState<{ problem: Problem; fixes: readonly Fix[] }>();
  useEffect(() => {
    if (!spec || !evidence) return;
    const knowledge = { spec, model: modelOf(spec), ...evidence };
    return whenPaused(PAUSE_MS, () => setFound({ problem, fixes: fixesFor(knowledge, problem) }));
  }, [spec, evidence, problem]);
  return found?.problem.message === problem.message && found.problem.place === place ? (
    <Buttons fixes={found.fixes} />
  ) : null;
}
