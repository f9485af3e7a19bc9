import type { ReactNode } from 'react';
import classes from './more-options.module.css';

interface MoreOptionsProps {
  readonly title: string;
  readonly children: ReactNode;
}

/** Inputs that few need, folded away until asked for. */
export function MoreOptions({ title, children }: MoreOptionsProps): ReactNode {
  return (
    <details className={classes.more}>
      <summary>{title}</summary>
      <div>{children}</div>
    </details>
  );
}
