import { Group, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { WithDetails } from '../widgets/with-details.tsx';
import classes from './browser.module.css';

interface BrowserLayoutProps {
  readonly tables: ReactNode;
  readonly details: ReactNode;
  readonly children: ReactNode;
}

/** Tables on the left, one table's fields in the middle, and details on the right. */
export function BrowserLayout({ tables, details, children }: BrowserLayoutProps): ReactNode {
  return (
    <WithDetails details={details}>
      <div className={classes.browser}>
        <div className={classes.tables}>{tables}</div>
        <div className={classes.fields}>{children}</div>
      </div>
    </WithDetails>
  );
}

interface TableTitleProps {
  readonly name: string;
  readonly size: string;
  readonly children?: ReactNode;
}

export function TableTitle({ name, size, children }: TableTitleProps): ReactNode {
  return (
    <Group className={classes.title} gap="xs" wrap="nowrap">
      <Title order={2} miw={0}>
        <Text inherit truncate title={name}>
          {name}
        </Text>
      </Title>
      <Text size="xs" c="dimmed" flex="1 0 auto">
        {size}
      </Text>
      {children}
    </Group>
  );
}
