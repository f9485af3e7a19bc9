import { markdownTable } from '../markdown-table.ts';
import { median } from '../time-processes.ts';

export interface Answers {
  readonly milliseconds: number[];
  readonly limit?: number;
}

export function answerTable(answers: ReadonlyMap<string, Answers>): string {
  const rows = [...answers].map(([action, { milliseconds, limit }]) => {
    const [middle, slowest] = [median(milliseconds), Math.max(...milliseconds)];
    const late = milliseconds.filter((each) => limit !== undefined && each > limit).length;
    const verdict = late === 0 ? 'met' : `missed in ${late} of ${milliseconds.length}`;
    const target = limit === undefined ? '' : `${inMilliseconds(limit)}: ${verdict}`;
    return [action, inMilliseconds(middle), inMilliseconds(slowest), target];
  });
  return markdownTable(['Action', 'Median', 'Slowest', 'Target'], rows);
}

function inMilliseconds(time: number): string {
  return `${Math.round(time).toLocaleString('en-US')} ms`;
}
