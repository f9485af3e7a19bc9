import type { Run, TableChange } from '../../loader/audit/run-record.ts';
import { withCommas } from '../../spec/counted.ts';
import { printable, textTable } from '../terminal-text.ts';

const CHANGES = ['inserted', 'updated', 'deleted'] as const;
const COUNTS = ['read', ...CHANGES, 'rejected'] as const;

/** What a run has written into each kept table. */
export function changesText(changes: readonly TableChange[]): string {
  const rows = changes.map((change) => [
    change.table,
    ...CHANGES.map((name) => withCommas(change[name])),
  ]);
  return textTable([['kept table', ...CHANGES], ...rows], [1, 2, 3]).join('\n');
}

/** From the oldest, so that the latest ends up above the prompt. */
export function runsText(runs: readonly Run[]): string {
  return runs.toReversed().map(runText).join('\n\n');
}

function runText({ id, status, started, ended, spec, failure, steps }: Run): string {
  const length = ended ? ` in ${(Date.parse(ended) - Date.parse(started)) / 1000} s` : '';
  const rows = steps.map((step) => [
    step.table,
    ...COUNTS.map((name) => withCommas(step[name])),
    step.seconds.toFixed(1),
  ]);
  const table = textTable([['table', ...COUNTS, 'seconds'], ...rows], [1, 2, 3, 4, 5, 6]);
  const details = [...(failure?.split('\n').map(printable) ?? []), ...(rows[0] ? table : [])];
  return [
    printable(`Run ${id}: ${status}${length}, started ${started}, spec ${spec}`),
    ...details.map((line) => `  ${line}`),
  ].join('\n');
}
