import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Ends } from '../canvas/board.ts';

export function PairName({ source, target }: Ends): ReactNode {
  return (
    <>
      {source}{' '}
      <Text span inherit c="dimmed" fw={400}>
        →
      </Text>{' '}
      {target}
    </>
  );
}
