import { UnstyledButton } from '@mantine/core';
import type { ReactNode } from 'react';
import { isOfRelation } from '../../../../spec/mapping/edits/relations.ts';
import type { Place } from '../../../../spec/mapping/place.ts';
import type { Spec } from '../../../../spec/mapping/spec.ts';
import type { Step } from '../../../../spec/relations/relation.ts';
import { tablesOfStep } from '../../../../spec/relations/step-expressions.ts';
import { FirstFew } from '../../../widgets/first-few.tsx';
import { Section } from '../../../widgets/section.tsx';
import { showPlace } from '../../show-place.ts';
import classes from '../details.module.css';

/** What reads a table without an arrow from it: relations, joins and unions. */
export function Readers({ spec, table }: { spec: Spec; table: string }): ReactNode {
  const reads = (steps: readonly Step[] = [], ...first: string[]): boolean =>
    [...first, ...steps.flatMap(tablesOfStep)].some((name) => isOfRelation(name, table));
  const readers: (readonly [string, Place])[] = [
    ...(spec.relations ?? [])
      .filter((each) => each.kind === 'steps' && reads(each.steps, each.from))
      .map(({ name }) => [name, { kind: 'source-table', table: name }] as const),
    ...spec.mappings
      .filter(({ steps }) => steps && reads(steps))
      .map(({ id }) => [id, { kind: 'mapping', mapping: id }] as const),
  ];
  if (readers.length === 0) return null;
  return (
    <Section title="Read by">
      <FirstFew key={table} items={readers}>
        {([name, place]) => (
          <UnstyledButton key={name} className={classes.row} onClick={() => showPlace(place)}>
            {name}
          </UnstyledButton>
        )}
      </FirstFew>
    </Section>
  );
}
