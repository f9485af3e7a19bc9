import { counted } from '../host/counted.ts';
import type { ScanProgress } from '../host/scan/scan-source.ts';
import { printable } from '../host/terminal-text.ts';

interface ProgressDisplay {
  show(progress: ScanProgress): void;
  clear(): void;
}

const CLEAR_LINE = '\r\x1b[K';
const REDRAW_MS = 100;
const LOG_MS = 30_000;

/** One line that is redrawn on a terminal. Elsewhere, a line for each table and each half minute. */
export function progressDisplay(stream: NodeJS.WriteStream): ProgressDisplay {
  const started = performance.now();
  let shown = stream.isTTY ? Number.NEGATIVE_INFINITY : started;
  return {
    show: (progress) => {
      const now = performance.now();
      const { finished } = progress;
      // No further news may come for a long time, so the line must name the right table.
      const isNewTable = progress.tableFraction === 0;
      if (!stream.isTTY && finished) {
        const outcome = finished.failure ? 'failed' : counted(finished.rows ?? 0, 'row');
        stream.write(`${printable(finished.name)}: ${outcome}\n`);
      } else if (stream.isTTY ? isNewTable || now - shown >= REDRAW_MS : now - shown >= LOG_MS) {
        shown = now;
        const line = statusLine(progress, (now - started) / 1000);
        stream.write(
          stream.isTTY ? CLEAR_LINE + line.slice(0, (stream.columns || 80) - 1) : `${line}\n`,
        );
      }
    },
    clear: () => {
      if (stream.isTTY) stream.write(CLEAR_LINE);
    },
  };
}

function statusLine(progress: ScanProgress, seconds: number): string {
  const { fraction, rows, tablesDone, tableCount, table } = progress;
  if (progress.isOpening) return `Waiting for the first rows of ${printable(table)}`;
  const left = Math.ceil((seconds * (1 - fraction)) / fraction);
  return [
    `${String(Math.floor(fraction * 100)).padStart(3)}%`,
    counted(rows, 'row'),
    Number.isFinite(left) && `${left < 100 ? `${left} s` : `${Math.round(left / 60)} min`} left`,
    `table ${Math.min(tablesDone + 1, tableCount)} of ${tableCount}: ${printable(table)}`,
  ]
    .filter(Boolean)
    .join('  ');
}
