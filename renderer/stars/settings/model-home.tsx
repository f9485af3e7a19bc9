import { Button, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Spec } from '../../../spec/mapping/spec.ts';
import { withOwnModel } from '../../../spec/warehouse/edits/edit-model.ts';
import { splitPath } from '../../paths/split-path.ts';
import { edit } from '../../project/project.ts';
import { plainModelOf } from '../../project/target-model.ts';
import { LinkButton } from '../../widgets/link-button.tsx';

function copyIntoSpec(): void {
  edit((spec) => withOwnModel(spec, plainModelOf(spec.target)));
}

/** Says which file an edit of the model ends up in. It changes only if the user asks. */
export function ModelHome({ spec: { target } }: { readonly spec: Spec }): ReactNode {
  if (typeof target === 'string') {
    return (
      <Stack gap="xs" role="note">
        <Text size="xs">
          The model is read from {splitPath(target).name}, and a CSV file cannot hold these
          settings. To edit them, copy the model into the spec, which then no longer reads that
          file.
        </Text>
        <Button onClick={copyIntoSpec}>Copy the model into the spec</Button>
      </Stack>
    );
  }
  const modelFile = target.file;
  if (!modelFile) return null;
  return (
    <Text size="xs" c="dimmed" role="note" title={modelFile}>
      Save writes changes to the model into {splitPath(modelFile).name}, for every spec that names
      that file.{' '}
      <LinkButton isInline onClick={copyIntoSpec}>
        Use a copy instead
      </LinkButton>
    </Text>
  );
}
