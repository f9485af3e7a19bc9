import { ActionIcon, Button, Group, Menu, Progress, SegmentedControl, Text } from '@mantine/core';
import { ArrowLeft, ChevronDown, Ellipsis, Plus } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { modelLabel } from '../../spec/target/model-label.ts';
import { type Command, isAvailable } from '../commands/command.ts';
import { CommandItems } from '../commands/command-controls.tsx';
import { OrphansButton } from '../refit/orphans-button.tsx';
import { canHaveStars } from '../stars/stars-state.ts';
import { ViewChoice } from '../stars/view-choice.tsx';
import { AcceptButton } from '../suggest/accept-button.tsx';
import { formatCount } from '../widgets/figures.ts';
import { type CanvasState, useCanvas } from './canvas/canvas-state.ts';
import { ADDING } from './commands/adding-commands.ts';
import { PairName } from './details/pair-name.tsx';
import { backToTables } from './open-mapping.ts';
import type { Scene } from './scene.ts';

const MODEL_COMMANDS = ['switch-target', 'replace-scan', 'add-stem', 'remove-stem'];

export function MapToolbar({ scene }: { readonly scene: Scene }): ReactNode {
  const { mapping, board, model, spec } = scene;
  const complete = board.arrows.filter(({ state }) => state === 'complete').length;
  const hidden = mapping
    ? 0
    : (spec.hidden?.source.length ?? 0) + (spec.hidden?.target.length ?? 0);
  return (
    <ToolbarRow>
      {!mapping && canHaveStars(spec) && <ViewChoice />}
      {mapping ? <BackButton /> : <ModelMenu name={model.name} />}
      {!mapping && <AddMenu />}
      <Text truncate fw={600} flex={1}>
        {mapping && <PairName source={mapping.from} target={mapping.to} />}
      </Text>
      <AcceptButton />
      <OrphansButton />
      <Completion complete={complete} total={board.arrows.length} />
      <ShowChoice hidden={hidden} />
      <MoreMenu />
    </ToolbarRow>
  );
}

export function ToolbarRow({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <Group
      mih={44}
      py={6}
      px={12}
      gap="sm"
      flex="none"
      bg="var(--surface)"
      style={{ borderBottom: '1px solid var(--line)' }}
    >
      {children}
    </Group>
  );
}

const BackButton = memo(() => (
  <Button leftSection={<ArrowLeft />} flex="none" onClick={backToTables}>
    Tables
  </Button>
));

export const ModelMenu = memo(({ name }: { readonly name: string }) => (
  <Menu position="bottom-start">
    <Menu.Target>
      <Button rightSection={<ChevronDown />} maw={260}>
        Target: {modelLabel(name)}
      </Button>
    </Menu.Target>
    <Menu.Dropdown>
      <CommandItems only={({ id }) => MODEL_COMMANDS.includes(id)} />
    </Menu.Dropdown>
  </Menu>
));

const AddMenu = memo(() => (
  <Menu position="bottom-start">
    <Menu.Target>
      <Button leftSection={<Plus />}>Add</Button>
    </Menu.Target>
    <Menu.Dropdown>
      <CommandItems only={({ id }) => id.startsWith(ADDING)} />
    </Menu.Dropdown>
  </Menu>
));

const Completion = memo(({ complete, total }: { complete: number; total: number }) => {
  if (total === 0) return null;
  return (
    <Group gap={8} wrap="nowrap" flex="none">
      <Progress
        aria-hidden
        value={(100 * complete) / total}
        color="var(--success)"
        size={5}
        w={56}
        transitionDuration={0}
      />
      <Text size="xs" c="dimmed">
        {formatCount(complete)} of {formatCount(total)} complete
      </Text>
    </Group>
  );
});

const ShowChoice = memo(({ hidden }: { readonly hidden: number }) => {
  const show = useCanvas((state) => state.show);
  const offersHidden = hidden > 0 || show === 'hidden';
  return (
    <SegmentedControl<CanvasState['show']>
      aria-label="Show"
      flex="none"
      value={show}
      onChange={(chosen) => useCanvas.setState({ show: chosen })}
      data={[
        { value: 'all', label: 'All' },
        { value: 'mapped', label: 'Mapped' },
        { value: 'unmapped', label: 'Unmapped' },
        ...(offersHidden ? [{ value: 'hidden' as const, label: `With ${hidden} hidden` }] : []),
      ]}
    />
  );
});

const MoreMenu = memo(() => (
  <Menu position="bottom-end">
    <Menu.Target>
      <ActionIcon aria-label="Map commands">
        <Ellipsis />
      </ActionIcon>
    </Menu.Target>
    <Menu.Dropdown>
      <CommandItems only={(command) => isInNoOtherMenu(command) && isAvailable(command)} />
    </Menu.Dropdown>
  </Menu>
));

function isInNoOtherMenu({ id, group }: Command): boolean {
  return group === 'Map' && !MODEL_COMMANDS.includes(id) && !id.startsWith(ADDING);
}
