import { Text, TextInput, UnstyledButton } from '@mantine/core';
import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { edit } from '../../../project/project.ts';
import { DetailsTitle } from '../../../widgets/details-title.tsx';
import { Facts } from '../../../widgets/facts.tsx';
import { formatCount } from '../../../widgets/figures.ts';
import { FirstFew } from '../../../widgets/first-few.tsx';
import { Later } from '../../../widgets/later.tsx';
import { Section } from '../../../widgets/section.tsx';
import type { Box } from '../../canvas/board.ts';
import type { Scene } from '../../scene.ts';
import { showPlace } from '../../show-place.ts';
import { unmappedRequired } from '../../unmapped-required.ts';
import classes from '../details.module.css';
import { PairName } from '../pair-name.tsx';
import { Guide } from './guide.tsx';
import { LoadSettings } from './load-settings.tsx';

/** The project as a whole, while nothing is selected. */
export function Overview({ scene }: { readonly scene: Scene }): ReactNode {
  const { spec, board } = scene;
  const fieldArrows = spec.mappings.flatMap(({ fields }) => fields.flatMap(({ arrows }) => arrows));
  const mapped = (boxes: readonly Box[]): string => share(boxes, (box) => box.isMapped, 'mapped');

  return (
    <>
      <DetailsTitle kind="Project" name="Overview" />
      <TextInput
        label="Title"
        placeholder="For the top of the documents"
        value={spec.title}
        onChange={({ target }) =>
          edit((before) => ({ ...before, title: target.value }), { typing: 'title' })
        }
      />
      <Section title="Progress">
        <Facts
          facts={{
            'Source tables': mapped(board.boxes.source),
            'Target tables': mapped(board.boxes.target),
            'Table mappings': share(spec.mappings, (each) => each.completed, 'complete'),
            'Field mappings': share(fieldArrows, (each) => each.completed, 'complete'),
          }}
        />
      </Section>
      <MissingFields scene={scene} />
      <Later>
        <LoadSettings scene={scene} />
        <Guide />
      </Later>
    </>
  );
}

function share<Item>(items: readonly Item[], test: (item: Item) => boolean, word: string): string {
  if (items.length === 0) return 'None yet';
  return `${formatCount(items.filter(test).length)} of ${formatCount(items.length)} ${word}`;
}

function MissingFields({ scene }: { readonly scene: Scene }): ReactNode {
  const lacking = scene.spec.mappings
    .map((mapping) => ({
      mapping,
      fields: unmappedRequired(scene.resolved.get(mapping.id)),
    }))
    .filter(({ fields }) => fields.length > 0);
  if (lacking.length === 0) return null;
  return (
    <Section title="Required fields still unmapped">
      <FirstFew items={lacking} atFirst={5}>
        {({ mapping: { id, from, to }, fields }) => (
          <UnstyledButton
            key={id}
            className={classes.row}
            onClick={() => showPlace({ kind: 'field', mapping: id, target: fields[0]?.name ?? '' })}
          >
            <CircleAlert color="var(--warning)" />
            <Text span inherit flex={1}>
              <PairName source={from} target={to} />
            </Text>
            <Text span inherit c="dimmed">
              {fields.length}
            </Text>
          </UnstyledButton>
        )}
      </FirstFew>
    </Section>
  );
}
