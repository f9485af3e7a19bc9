import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import classes from './value-bars.module.css';

const WRAPPED = { whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' } as const;

/** Makes the empty value and padding visible. */
export function ValueText({
  value,
  label,
  wraps,
}: {
  readonly value: string;
  readonly label?: string;
  /** For rows that can grow. Long values often differ only at their ends. */
  readonly wraps?: boolean;
}): ReactNode {
  const isPadded = value.trim() !== value;
  return (
    <Text
      size="xs"
      {...(wraps ? { lineClamp: 4, style: WRAPPED } : { truncate: true })}
      flex={1}
      title={label ? `${value}: ${label}` : value}
      c={value ? undefined : 'dimmed'}
      className={classes.value}
    >
      {isPadded ? `"${value}"` : value || '(empty)'}
      {label && (
        <Text inherit span c="dimmed" ml={8}>
          {label}
        </Text>
      )}
    </Text>
  );
}
