import { ActionIcon, Tooltip } from '@mantine/core';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface IconButtonProps {
  readonly icon: LucideIcon;
  readonly label: string;
  /** Added to the tip, as a shortcut is. */
  readonly hint?: string;
  readonly disabled?: boolean;
  readonly onClick: () => void;
}

export function IconButton({ icon: Icon, label, hint, ...button }: IconButtonProps): ReactNode {
  return (
    <Tooltip label={hint ? `${label} (${hint})` : label}>
      <ActionIcon aria-label={label} bg={button.disabled ? 'none' : undefined} {...button}>
        <Icon />
      </ActionIcon>
    </Tooltip>
  );
}
