import { Group, Text } from '@mantine/core';
import { ShieldCheck } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import type { FieldProfile } from '../../spec/profile/scan-report.ts';
import { ShareBar } from '../widgets/share-bar.tsx';
import { VirtualList } from '../widgets/virtual-list.tsx';
import classes from './browser.module.css';

const VALUES_AT_A_GLANCE = 8;

interface FieldListProps {
  readonly fields: readonly FieldProfile[];
  readonly selected?: string;
  /** False while the fields' values are on their way. */
  readonly hasValues: boolean;
  /** Values that hold this text are shown first. */
  readonly search?: string;
  readonly checks?: ComponentProps<typeof VirtualList<FieldProfile>>['checks'];
  readonly onSelect: (field: string) => void;
}

export function FieldList(props: FieldListProps): ReactNode {
  const { fields, selected, hasValues, search, checks, onSelect } = props;
  const rowHeight = fields.some(({ description }) => description) ? 42 : 30;
  return (
    <>
      <div
        className={`${classes.columns} ${classes.heading}`}
        data-checks={checks && ''}
        aria-hidden
      >
        <span>Field</span>
        <span>Type</span>
        <span className={classes.share}>Empty</span>
        <span className={classes.share}>Unique</span>
        <span>Values</span>
      </div>
      <VirtualList
        key={rowHeight}
        label="Fields"
        items={fields}
        selected={fields.find(({ name }) => name === selected)}
        rowHeight={rowHeight}
        checks={checks}
        onSelect={({ name }) => onSelect(name)}
      >
        {(field) => (
          <div className={classes.columns}>
            <div>
              <Text truncate lh={1.3} title={field.name}>
                {field.name}
              </Text>
              <Text truncate size="xs" lh={1.3} c="dimmed" title={field.description}>
                {field.description}
              </Text>
            </div>
            <Text truncate size="xs" c="dimmed" title={field.type}>
              {field.type}
            </Text>
            <ShareBar fraction={field.fractionEmpty} color="gray" />
            <ShareBar fraction={field.fractionUnique} color="var(--source)" />
            {hasValues && <Glance field={field} search={search} />}
          </div>
        )}
      </VirtualList>
    </>
  );
}

function Glance({ field, search = '' }: { field: FieldProfile; search?: string }): ReactNode {
  if (field.disclosure?.decision === 'withheld') {
    return (
      <Group gap={4} wrap="nowrap" fz="xs" c="dimmed" title={field.disclosure.reason}>
        <ShieldCheck /> withheld
      </Group>
    );
  }
  const filled = field.values.filter(({ value }) => value.trim() !== '');
  const matching = filled.filter(({ value }) => value.toLowerCase().includes(search));
  const shown = (matching.length > 0 ? matching : filled).slice(0, VALUES_AT_A_GLANCE);
  const more = field.truncated || shown.length < filled.length ? ', …' : '';
  const nothing = field.truncated ? 'none listed' : 'empty';
  return (
    <Text truncate size="xs" c={shown.length > 0 ? undefined : 'dimmed'}>
      {shown.length > 0 ? `${shown.map(({ value }) => value).join(', ')}${more}` : nothing}
    </Text>
  );
}
