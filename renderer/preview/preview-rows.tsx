import { memo } from 'react';
import { bringIntoView } from '../widgets/bring-into-view.ts';
import classes from './preview.module.css';
import type { Preview } from './use-preview.ts';

interface PreviewRowsProps {
  readonly preview: Preview;
  readonly field?: string;
}

export const PreviewRows = memo(({ preview, field }: PreviewRowsProps) => {
  const { columns, rows } = preview;
  if (rows.length === 0) return <p className={classes.empty}>No rows.</p>;
  const hasReasons = rows.some(({ outcome }) => outcome !== 'loaded');
  return (
    <table aria-label="First rows" className={classes.rows}>
      <thead>
        <tr>
          <th>Row</th>
          {hasReasons && <th>Not loaded</th>}
          {columns.map((name) =>
            name === field ? (
              <th key={name} ref={bringIntoView} aria-current>
                {name}
              </th>
            ) : (
              <th key={name}>{name}</th>
            ),
          )}
        </tr>
      </thead>
      <Body rows={rows} hasReasons={hasReasons} />
    </table>
  );
});

/** Thousands of cells, which another selection leaves as they are. */
const Body = memo(({ rows, hasReasons }: { rows: Preview['rows']; hasReasons: boolean }) => (
  <tbody>
    {rows.map(({ row, outcome, reason, values }, at) => (
      <tr key={at} data-outcome={outcome}>
        <th scope="row">{row}</th>
        {hasReasons && (
          <td className={classes.reason} title={reason}>
            {reason && `${outcome === 'rejected' ? 'Rejected' : 'Filtered'}, ${reason}`}
          </td>
        )}
        {values.map((value, column) => (
          <td key={column} title={value ?? undefined}>
            {value}
          </td>
        ))}
      </tr>
    ))}
  </tbody>
));
