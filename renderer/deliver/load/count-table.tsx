import { Table } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatCount } from '../../widgets/figures.ts';
import classes from './count-table.module.css';

interface CountTableProps {
  readonly label: string;
  /** The cells of the header. */
  readonly heads: ReactNode;
  /** A `Table.Tbody` for each row, with the remarks below it. */
  readonly children: ReactNode;
}

export function CountTable({ label, heads, children }: CountTableProps): ReactNode {
  return (
    <Table aria-label={label} className={classes.table} withRowBorders={false} tabularNums>
      <Table.Thead>
        <Table.Tr>{heads}</Table.Tr>
      </Table.Thead>
      {children}
    </Table>
  );
}

export function CountHead({ children }: { readonly children: ReactNode }): ReactNode {
  return <Table.Th className={classes.count}>{children}</Table.Th>;
}

interface CountCellProps {
  readonly rows: number;
  /** Any such row is one too many. */
  readonly isBad?: boolean;
}

export function CountCell({ rows, isBad }: CountCellProps): ReactNode {
  const tone = isBad ? 'danger' : undefined;
  return (
    <Table.Td className={classes.count} data-tone={rows === 0 ? 'dim' : tone}>
      {formatCount(rows)}
    </Table.Td>
  );
}

interface RemarkProps {
  /** How many columns the words may take. */
  readonly span: number;
  readonly words: ReactNode;
  /** The cells after the words. */
  readonly children?: ReactNode;
}

export function Remark({ span, words, children }: RemarkProps): ReactNode {
  return (
    <Table.Tr className={classes.reason}>
      <Table.Td colSpan={span}>{words}</Table.Td>
      {children}
    </Table.Tr>
  );
}

export function Dot({ color }: { readonly color: string }): ReactNode {
  return <span className={classes.dot} style={{ background: color }} />;
}
