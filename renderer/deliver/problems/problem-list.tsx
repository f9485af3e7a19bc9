import { Button, Text, UnstyledButton } from '@mantine/core';
import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { groupBy, groupsByKey } from '../../../spec/group-by.ts';
import type { Problem } from '../../../spec/mapping/check/problem.ts';
import { FixButtons } from '../../suggest/fix-buttons.tsx';
import { Excerpt } from '../../widgets/excerpt.tsx';
import { formatCount } from '../../widgets/figures.ts';
import { Card } from '../card.tsx';
import classes from '../deliver.module.css';
import { SEVERITIES } from './severities.ts';
import { showProblem } from './show-problem.ts';

const AT_A_TIME = 100;

/** By mapping, starting with the one that has the gravest problem. */
export function ProblemList({ problems }: { readonly problems: readonly Problem[] }): ReactNode {
  const [count, setCount] = useState(AT_A_TIME);
  if (problems.length === 0) return <Text c="dimmed">No problem matches the search.</Text>;
  const shown = groupBy(problems, ownerOf).flat().slice(0, count);
  return (
    <>
      {[...groupsByKey(shown, ownerOf)].map(([owner, group]) => (
        <Card key={owner} title={owner}>
          {group.map((problem, index) => (
            <div key={index}>
              <ProblemRow problem={problem} />
              <FixButtons problem={problem} isInList />
            </div>
          ))}
        </Card>
      ))}
      {problems.length > count && (
        <Button style={{ alignSelf: 'center' }} onClick={() => setCount(count + AT_A_TIME)}>
          Show more of the remaining {formatCount(problems.length - count)}
        </Button>
      )}
    </>
  );
}

function ProblemRow({ problem }: { readonly problem: Problem }): ReactNode {
  const { severity, message, within } = problem;
  const { icon: Icon, color, name } = SEVERITIES[severity];
  return (
    <UnstyledButton className={classes.problem} onClick={() => showProblem(problem)}>
      <Icon color={color} role="img" aria-label={name} aria-hidden={false} />
      <Text span fw={500}>
        {partOf(problem)}
      </Text>
      <Text span>
        {message}
        <Excerpt within={within} />
      </Text>
      <ChevronRight color="var(--text-dim)" />
    </UnstyledButton>
  );
}

function ownerOf({ place }: Problem): string {
  return 'mapping' in place ? place.mapping : place.table;
}

function partOf({ place, within, missing, step }: Problem): string {
  if (step !== undefined) return `Step ${step + 1}`;
  if (place.kind === 'source-table') return 'Table';
  if (missing) return 'Required fields';
  if ('target' in place) return place.target;
  if ('field' in place) return place.field;
  if (within?.part === 'key') return 'Key';
  return within?.part === 'where' ? 'Filter' : 'Table mapping';
}
