import { Anchor } from '@mantine/core';
import type { ReactNode } from 'react';

interface LinkButtonProps {
  /** Within a sentence its colour alone would not tell it from the text, so it is underlined. */
  readonly isInline?: boolean;
  readonly onClick: () => void;
  readonly children: ReactNode;
}

const INLINE = { inherit: true, underline: 'always' } as const;
const ON_ITS_OWN = { size: 'xs', ta: 'left' } as const;

/** A lesser action, which looks like a link. */
export function LinkButton({ isInline, ...button }: LinkButtonProps): ReactNode {
  const look = isInline ? INLINE : ON_ITS_OWN;
  return <Anchor component="button" type="button" c="var(--accent)" {...look} {...button} />;
}
