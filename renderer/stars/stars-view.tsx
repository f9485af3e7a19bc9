import { Button, Menu, NativeSelect, Stack, Text } from '@mantine/core';
import { ReactFlowProvider } from '@xyflow/react';
import { ArrowLeft, Plus } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { Spec } from '../../spec/mapping/spec.ts';
import { findByName } from '../../spec/names/find-by-name.ts';
import { TABLE_KINDS, type TargetModel } from '../../spec/target/target-model.ts';
import { checkModel } from '../../spec/warehouse/check/check-model.ts';
import { KIND_WORDS } from '../../spec/warehouse/kind-words.ts';
import { starColumns } from '../../spec/warehouse/star-columns.ts';
import { type Star, starLinks, starsOf } from '../../spec/warehouse/stars.ts';
import { type Command, useCommands } from '../commands/command.ts';
import { select, useCanvas } from '../map/canvas/canvas-state.ts';
import { NOTHING } from '../map/canvas/selection.ts';
import { DETAILS_ID, leaveDetailsOnEscape } from '../map/details/details-focus.ts';
import { ModelMenu, ToolbarRow } from '../map/map-toolbar.tsx';
import { plainModelOf } from '../project/target-model.ts';
import { OrphansButton } from '../refit/orphans-button.tsx';
import { WithDetails } from '../widgets/with-details.tsx';
import { addTable } from './add-table.ts';
import { StarCanvas } from './canvas/star-canvas.tsx';
import { placeCards } from './canvas/star-geometry.ts';
import { KIND_ICONS } from './kind-icons.ts';
import { ModelDetails } from './settings/model-details.tsx';
import { TableSettings } from './settings/table-settings.tsx';
import { ALL_TABLES, useStars } from './stars-state.ts';
import { ViewChoice } from './view-choice.tsx';

const COMMANDS: readonly Command[] = [
  {
    id: 'step-back',
    label: 'Deselect',
    group: 'Map',
    icon: ArrowLeft,
    shortcuts: ['Escape'],
    run: () => select(NOTHING),
  },
  {
    id: 'edit-settings',
    label: 'Go to the settings',
    group: 'Map',
    shortcuts: ['E'],
    run: () => document.querySelector<HTMLElement>(`#${DETAILS_ID} input`)?.focus(),
  },
];

/** The target model alone: its stars, and the settings of the selected table. */
export function StarsView({ spec }: { readonly spec: Spec }): ReactNode {
  useCommands(COMMANDS);
  const model = plainModelOf(spec.target);
  const name = useCanvas(({ selection }) => selection.target[0]);
  const table = name === undefined ? undefined : findByName(model.tables, name);
  const [stars, links] = useMemo(() => [starsOf(model), starLinks(model)] as const, [model]);
  const problems = checkModel(model);

  const chosen = useStars((state) => state.star);
  const wanted = stars.find(({ fact }) => fact.name === chosen);
  // A table that is selected from elsewhere must not be out of sight.
  const star = !table || wanted?.tables.includes(table) ? wanted : undefined;
  const cards = useMemo(
    () => placeCards(starColumns(star?.tables ?? model.tables, links)),
    [star, model, links],
  );
  const drawing = useMemo(() => {
    const selected = cards.find((card) => card.table === table);
    return { cards, links, stars, problems, selected };
  }, [cards, links, stars, problems, table]);

  const details = (
    <Stack
      key={table ? model.tables.indexOf(table) : 'model'}
      ref={scrollToTop}
      id={DETAILS_ID}
      data-edits-spec
      onKeyDownCapture={leaveDetailsOnEscape}
    >
      {table ? (
        <TableSettings spec={spec} table={table} />
      ) : (
        <ModelDetails spec={spec} stars={stars} />
      )}
    </Stack>
  );
  return (
    <WithDetails details={details}>
      <Stack h="100%" gap={0} bg="var(--surface-sunken)">
        <ToolbarRow>
          <ViewChoice />
          <ModelMenu name={model.name} />
          {typeof spec.target !== 'string' && <AddMenu model={model} fact={star?.fact.name} />}
          <Text flex={1} />
          <OrphansButton />
          {stars.length > 0 && <StarChoice stars={stars} shown={star} />}
        </ToolbarRow>
        <ReactFlowProvider>
          <StarCanvas drawing={drawing} />
        </ReactFlowProvider>
      </Stack>
    </WithDetails>
  );
}

function scrollToTop(details: HTMLElement | null): void {
  details?.parentElement?.scrollTo({ top: 0 });
}

function StarChoice({ stars, shown }: { stars: readonly Star[]; shown?: Star }): ReactNode {
  return (
    <NativeSelect
      aria-label="Star"
      maw={260}
      value={shown?.fact.name ?? ALL_TABLES}
      data={[
        { value: ALL_TABLES, label: 'All tables' },
        ...[...new Set(stars.map(({ fact }) => fact.name))].map((value) => ({
          value,
          label: `Star of ${value}`,
        })),
      ]}
      onChange={({ target }) => {
        select(NOTHING);
        useStars.setState({ star: target.value });
      }}
    />
  );
}

function AddMenu({ model, fact }: { model: TargetModel; fact?: string }): ReactNode {
  return (
    <Menu position="bottom-start">
      <Menu.Target>
        <Button leftSection={<Plus />}>Add a table</Button>
      </Menu.Target>
      <Menu.Dropdown>
        {TABLE_KINDS.map((kind) => {
          const Icon = KIND_ICONS[kind];
          return (
            <Menu.Item
              key={kind}
              leftSection={<Icon />}
              onClick={() => addTable(model, kind, fact)}
            >
              {KIND_WORDS[kind].label}
            </Menu.Item>
          );
        })}
      </Menu.Dropdown>
    </Menu>
  );
}
