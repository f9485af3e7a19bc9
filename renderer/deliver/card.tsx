import { Paper, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import classes from './deliver.module.css';

interface CardProps {
  readonly title?: string;
  /** Names a card that draws its own title. */
  readonly label?: string;
  /** A line is drawn between them. */
  readonly children: ReactNode;
}

export function Card({ title, label = title, children }: CardProps): ReactNode {
  return (
    <Paper component="section" aria-label={label} withBorder className={classes.card}>
      {title && (
        <Title order={2} className={classes.cardTitle}>
          {title}
        </Title>
      )}
      {children}
    </Paper>
  );
}
