import { Button, Group, NativeSelect, Stack } from '@mantine/core';
import { modals } from '@mantine/modals';
import { FolderOpen } from 'lucide-react';
import { type ReactNode, useCallback } from 'react';
import { create } from 'zustand';
import { switchTarget, type TargetChoice } from '../../spec/mapping/refit/switch-target.ts';
import type { Spec } from '../../spec/mapping/spec.ts';
import { BUILT_IN_TARGET_IDS, DEFAULT_TARGET_ID } from '../../spec/target/built-in-targets.ts';
import { modelLabel } from '../../spec/target/model-label.ts';
import { showFailure } from '../api/failures.ts';
import { host } from '../api/host.ts';
import { pickPath } from '../paths/pick-path.tsx';
import { CSV_ENDINGS, YAML_ENDINGS } from '../project/file-endings.ts';
import { useProject } from '../project/project.ts';
import { modelOf, plainModelOf } from '../project/target-model.ts';
import { RefitReview } from './refit-review.tsx';

const CUSTOM = 'custom';
const MODEL_ENDINGS = [...CSV_ENDINGS, ...YAML_ENDINGS];

const builtIn = (id: string): TargetChoice => ({ target: id, model: plainModelOf(id) });

// The file dialog takes this dialog's place for a while, so the choice lives outside it.
const useChoice = create(() => builtIn(DEFAULT_TARGET_ID));

/** Shows what another target model would change in the open project, and applies it if asked. */
export function reviewTarget(choice?: TargetChoice): void {
  const { spec } = useProject.getState();
  if (!spec) return;
  const own = BUILT_IN_TARGET_IDS.find((id) => id === spec.target);
  useChoice.setState(choice ?? builtIn(own ?? DEFAULT_TARGET_ID));
  modals.open({
    title: `Switch the target from ${modelLabel(modelOf(spec).name)}`,
    size: 760,
    children: <TargetReview />,
  });
}

async function chooseCustomModel(): Promise<void> {
  const near = useProject.getState().origin;
  const title = 'Choose a custom model';
  const path = await pickPath({ title, kind: 'file', endings: MODEL_ENDINGS, near });
  if (path) useChoice.setState(await host.refit.customModel.query({ path }));
}

function TargetReview(): ReactNode {
  const choice = useChoice();
  const { target, model } = choice;
  const refitOf = useCallback((spec: Spec) => switchTarget(spec, modelOf(spec), choice), [choice]);
  const isCurrent = useProject(({ spec }) => spec?.target === target);
  return (
    <Stack gap="sm">
      <Group gap="xs" align="end">
        <NativeSelect
          label="New target"
          data-autofocus
          w={280}
          value={typeof target === 'string' ? target : CUSTOM}
          data={[
            ...BUILT_IN_TARGET_IDS.map((id) => ({ value: id, label: modelLabel(id) })),
            ...(typeof target === 'string' ? [] : [{ value: CUSTOM, label: model.name }]),
          ]}
          onChange={(event) => useChoice.setState(builtIn(event.currentTarget.value))}
        />
        <Button leftSection={<FolderOpen />} onClick={() => chooseCustomModel().catch(showFailure)}>
          Load a custom model…
        </Button>
      </Group>
      <RefitReview
        side="target"
        action="Switch the target"
        model={model}
        refitOf={refitOf}
        disabled={isCurrent}
      />
    </Stack>
  );
}
