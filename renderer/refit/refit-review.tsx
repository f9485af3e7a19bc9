import { Button, Group, Stack, Text } from '@mantine/core';
import { modals } from '@mantine/modals';
import { CircleCheck, Unlink } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { counted } from '../../spec/counted.ts';
import type { Refit } from '../../spec/mapping/refit/change.ts';
import { type Orphan, orphansOf } from '../../spec/mapping/refit/orphans.ts';
import type { Spec } from '../../spec/mapping/spec.ts';
import { withStemTable } from '../../spec/mapping/with-stem-table.ts';
import type { TargetModel } from '../../spec/target/target-model.ts';
import { edit, useProject } from '../project/project.ts';
import { ChangeList } from './change-list.tsx';
import { showOrphans } from './orphan-list.tsx';

interface ReviewProps {
  readonly side: Orphan['side'];
  readonly action: string;
  /** The model that the spec will have. */
  readonly model: TargetModel;
  readonly refitOf: (spec: Spec) => Refit;
  readonly reportPath?: string;
  readonly disabled?: boolean;
}

/** The difference that a refit would make, above the button that makes it in one undo step. */
export function RefitReview(props: ReviewProps): ReactNode {
  const { side, action, model, refitOf, reportPath, disabled } = props;
  const spec = useProject((project) => project.spec);
  const refit = useMemo(() => spec && refitOf(spec), [spec, refitOf]);
  if (!refit) return null;
  const orphans = orphansOf(refit.spec, withStemTable(model, refit.spec)).filter(
    (orphan) => orphan.side === side,
  );

  const apply = (): void => {
    modals.closeAll();
    edit(() => refit.spec, { reportPath });
    if (orphans.length > 0) showOrphans();
  };

  return (
    <Stack gap="sm">
      <ChangeList changes={refit.changes} orphans={orphans} />
      <Group gap="xs" wrap="nowrap">
        {orphans.length > 0 ? (
          <Unlink color="var(--warning)" />
        ) : (
          <CircleCheck color="var(--success)" />
        )}
        <Text size="xs" flex={1} role="status">
          {orphans.length > 0
            ? `This leaves ${counted(orphans.length, 'orphan')} to re-attach. No arrow or note is deleted.`
            : 'Every mapping and note still fits.'}
        </Text>
        <Button onClick={() => modals.closeAll()}>Cancel</Button>
        <Button variant="filled" disabled={disabled} onClick={apply}>
          {action}
        </Button>
      </Group>
    </Stack>
  );
}
