import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ValueCount } from '../../spec/profile/scan-report.ts';
import { formatCount, formatShare } from '../widgets/figures.ts';
import { VirtualList } from '../widgets/virtual-list.tsx';
import classes from './value-bars.module.css';
import { ValueText } from './value-text.tsx';

const ROW_HEIGHT = 24;
/** Half a row shows that there are more, and a tall window has room for more. */
const TALLEST = `max(${11.5 * ROW_HEIGHT}px, 100vh - 620px)`;

interface ValueBarsProps {
  readonly values: readonly ValueCount[];
  /** The rows among which the values were counted, if known. */
  readonly rows?: number;
  readonly labelOf?: (value: string) => string | undefined;
}

export function ValueBars({ values, rows, labelOf }: ValueBarsProps): ReactNode {
  const highest = values.reduce((most, { count }) => Math.max(most, count), 1);
  const height = `min(${values.length * ROW_HEIGHT}px, ${TALLEST})`;
  return (
    <div className={classes.bars} style={{ height }}>
      <VirtualList label="Values by frequency" items={values} rowHeight={ROW_HEIGHT}>
        {({ value, count, countAsWritten }) => (
          <>
            <span className={classes.bar} style={{ width: `${(100 * count) / highest}%` }} />
            <ValueText value={value} label={labelOf?.(value)} />
            <Text size="xs">{countAsWritten ?? formatCount(count)}</Text>
            {rows && countAsWritten === undefined ? (
              <Text size="xs" c="dimmed" w={44} ta="right">
                {formatShare(count / rows)}
              </Text>
            ) : null}
          </>
        )}
      </VirtualList>
    </div>
  );
}
