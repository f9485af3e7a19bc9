import { Box, Button, Center, Group, Paper, Stack, Text } from '@mantine/core';
import { modals } from '@mantine/modals';
import { Trash2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { fullName } from '../../spec/mapping/refit/change.ts';
import { describeOrphan, type Orphan } from '../../spec/mapping/refit/orphans.ts';
import { discard, placesFor, reattach } from '../../spec/mapping/refit/settle-orphan.ts';
import type { Spec } from '../../spec/mapping/spec.ts';
import { edit, undo, useProject } from '../project/project.ts';
import { modelOf } from '../project/target-model.ts';
import { formatCount } from '../widgets/figures.ts';
import { IconButton } from '../widgets/icon-button.tsx';
import { NameSelect } from '../widgets/name-select.tsx';
import classes from './refit.module.css';
import { useOrphans } from './use-orphans.ts';

/** Those that are settled make room for the rest. */
const MOST_SHOWN = 50;

export function showOrphans(): void {
  const opened = useProject.getState().spec;
  modals.open({ title: 'Orphans', size: 760, children: <OrphanList opened={opened} /> });
}

function OrphanList({ opened }: { readonly opened: Spec | undefined }): ReactNode {
  const spec = useProject((project) => project.spec);
  const orphans = useOrphans(spec);
  if (!spec) return null;
  return (
    <Stack gap="sm">
      <Text c="dimmed">
        The source or the target no longer has these tables and fields. Their arrows, rules and
        notes stay in the spec until you attach them elsewhere or discard them.
      </Text>
      <Paper withBorder component="ul" aria-label="Orphans" className={classes.orphans}>
        {orphans.slice(0, MOST_SHOWN).map((orphan) => (
          <OrphanRow key={`${orphan.side} ${fullName(orphan)}`} spec={spec} orphan={orphan} />
        ))}
        {orphans.length === 0 && (
          <Center component="li" h={96} c="dimmed">
            No orphans: everything fits.
          </Center>
        )}
      </Paper>
      <Group gap="xs">
        <Text size="xs" c="dimmed" flex={1}>
          {orphans.length > MOST_SHOWN &&
            `The first ${MOST_SHOWN} of ${formatCount(orphans.length)}.`}
        </Text>
        <Button leftSection={<Undo2 />} disabled={spec === opened} onClick={undo}>
          Undo
        </Button>
        <Button variant="filled" data-autofocus onClick={() => modals.closeAll()}>
          Done
        </Button>
      </Group>
    </Stack>
  );
}

function OrphanRow({ spec, orphan }: { readonly spec: Spec; readonly orphan: Orphan }): ReactNode {
  const name = fullName(orphan);
  const kind = orphan.field === undefined ? 'table' : 'field';
  return (
    <li aria-label={name} className={classes.orphan}>
      <span className={classes.side} style={{ background: `var(--${orphan.side})` }} />
      <Box flex={1} miw={0}>
        <Text fw={500}>{name}</Text>
        <Text size="xs" c="dimmed">
          {orphan.side === 'source' ? 'Source' : 'Target'} {kind} · {describeOrphan(orphan)}
          {orphan.selectsRows && ' · a key or filter needs it'}
        </Text>
        {orphan.notes.length > 0 && (
          <Text size="xs" c="dimmed" fs="italic" lineClamp={2} title={orphan.notes.join('\n')}>
            {orphan.notes.join(' · ')}
          </Text>
        )}
      </Box>
      <Box w={240} flex="none">
        <NameSelect
          aria-label={`Attach ${name} to`}
          placeholder={`Attach to a ${kind}…`}
          names={placesFor(spec, modelOf(spec), orphan)}
          onChoose={(place) => edit((before) => reattach(before, orphan, place))}
        />
      </Box>
      <IconButton
        icon={Trash2}
        label={`Discard ${name}`}
        disabled={orphan.selectsRows}
        onClick={() => edit((before) => discard(before, orphan))}
      />
    </li>
  );
}
