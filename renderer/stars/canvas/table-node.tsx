import { Handle, type NodeProps, Position } from '@xyflow/react';
import { CircleAlert, Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { historyMark, wordsOfKind } from '../../../spec/warehouse/kind-words.ts';
import { KIND_ICONS } from '../kind-icons.ts';
import classes from '../stars.module.css';
import type { TableNode } from './star-elements.ts';

export function TableView({ data }: NodeProps<TableNode>): ReactNode {
  const { card, isSelected, isFaded, isTabStop, facts, fault } = data;
  const { table, lines } = card;
  const Icon = KIND_ICONS[table.kind ?? 'plain'];
  const shared = facts.length > 1 ? `Shared by ${facts.join(', ')}` : undefined;
  const marks = [wordsOfKind(table).label, table.calendar?.grain, historyMark(table)];
  return (
    <>
      <button
        type="button"
        className={classes.card}
        tabIndex={isTabStop ? 0 : -1}
        aria-pressed={isSelected}
        title={[table.name, table.description, shared, fault].filter(Boolean).join('\n')}
        data-name={table.name}
        data-kind={table.kind ?? 'plain'}
        data-faded={isFaded || undefined}
      >
        <span className={classes.head}>
          <Icon className={classes.icon} />
          <span className={classes.name}>{table.name}</span>
          {fault && <CircleAlert color="var(--danger)" />}
          <span className={classes.marks}>
            <span>{marks.filter(Boolean).join(' · ')}</span>
            {shared && (
              <span className={classes.shared} role="img" aria-label={shared}>
                <Share2 />
                {facts.length}
              </span>
            )}
          </span>
        </span>
        {lines.length > 0 && (
          <span className={classes.lines}>
            {lines.map(({ name, note }) => (
              <span key={name}>
                <span>{name}</span>
                <span>{note}</span>
              </span>
            ))}
          </span>
        )}
      </button>
      {/* React Flow draws no edge without these, although each line has a course of its own. */}
      <Handle
        type="source"
        position={Position.Right}
        isConnectable={false}
        className={classes.handle}
      />
      <Handle
        type="target"
        position={Position.Left}
        isConnectable={false}
        className={classes.handle}
      />
    </>
  );
}
