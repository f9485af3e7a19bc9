import { Stack } from '@mantine/core';
import { lazy, type ReactNode, Suspense, useEffect } from 'react';
import type { Spec } from '../../spec/mapping/spec.ts';
import { useCommands } from '../commands/command.ts';
import { fetchEditor } from '../forms/expression/expression-input.tsx';
import { PreviewPane } from '../preview/preview-pane.tsx';
import { useProject } from '../project/project.ts';
import { canHaveStars, useStars } from '../stars/stars-state.ts';
import { STARS_COMMANDS } from '../stars/view-choice.tsx';
import { NeedsProject } from '../start/needs-project.tsx';
import { useSuggestedBoard } from '../suggest/use-suggested-board.ts';
import { whenPaused } from '../widgets/when-paused.ts';
import { WithDetails } from '../widgets/with-details.tsx';
import { Canvas } from './canvas/canvas.tsx';
import { useMapCommands } from './commands/use-map-commands.ts';
import { MapDetails } from './details/map-details.tsx';
import { MapToolbar } from './map-toolbar.tsx';
import { useScene } from './scene.ts';

const EDITOR_PAUSE_MS = 600;

// If the host has stopped it cannot be fetched, and that must not take unsaved work off the screen.
const StarsView = lazy(async () => ({
  default: await import('../stars/stars-view.tsx').then(
    (stars) => stars.StarsView,
    () => MapOf,
  ),
}));

export function MapStep(): ReactNode {
  const spec = useProject((project) => project.spec);
  const showsStars = useStars((state) => state.isOn);
  useCommands(STARS_COMMANDS);
  if (!spec) return <NeedsProject />;
  if (!showsStars || !canHaveStars(spec)) return <MapOf spec={spec} />;
  return (
    <Suspense>
      <StarsView spec={spec} />
    </Suspense>
  );
}

function MapOf({ spec }: { readonly spec: Spec }): ReactNode {
  const scene = useScene(spec);
  const projectId = useProject((project) => project.id);
  const board = useSuggestedBoard(scene);
  useMapCommands(scene);
  // Otherwise the first mapping that is selected fetches it, while its logic is being typed.
  useEffect(() => whenPaused(EDITOR_PAUSE_MS, fetchEditor), []);
  return (
    <WithDetails details={<MapDetails scene={scene} />}>
      <Stack h="100%" gap={0} bg="var(--surface-sunken)">
        <MapToolbar scene={scene} />
        <Canvas key={`${projectId} ${scene.mapping?.id}`} board={board} edits={scene.edits} />
        <PreviewPane scene={scene} />
      </Stack>
    </WithDetails>
  );
}
