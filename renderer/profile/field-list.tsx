import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { FieldProfile, TableProfile } from '../../spec/profile/scan-report.ts';
import { ShareBar } from '../widgets/share-bar.tsx';
import { VirtualList } from '../widgets/virtual-list.tsx';
import classes from './profile.module.css';

interface FieldListProps {
  readonly table: TableProfile;
  readonly selected?: FieldProfile;
  readonly onSelect: (field: FieldProfile) => void;
}

export function FieldList({ table, selected, onSelect }: FieldListProps): ReactNode {
  return (
    <div className={classes.fields}>
      <div className={`${classes.columns} ${classes.heading}`} aria-hidden>
        <span>Field</span>
        <span>Type</span>
        <span>Empty</span>
        <span>Unique</span>
        <span>Values</span>
      </div>
      <VirtualList label="Fields" items={table.fields} selected={selected} onSelect={onSelect}>
        {(field) => (
          <div className={classes.columns}>
            <Text truncate title={field.name}>
              {field.name}
            </Text>
            <Text truncate size="xs" c="dimmed">
              {field.type}
            </Text>
            <ShareBar fraction={field.fractionEmpty} color="gray" />
            <ShareBar fraction={field.fractionUnique} color="var(--source)" />
            <Text size="xs" c="dimmed">
              {field.disclosure?.decision}
            </Text>
          </div>
        )}
      </VirtualList>
    </div>
  );
}
