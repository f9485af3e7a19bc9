import { type Change, fullName } from '../../spec/mapping/refit/change.ts';
import { describeOrphan, type Orphan } from '../../spec/mapping/refit/orphans.ts';
import { textTable } from '../terminal-text.ts';
import type { RefitOutcome } from './refit-spec.ts';

export function refitText({ sourceChanges, targetChanges, orphans }: RefitOutcome): string {
  const sections = [
    sourceChanges && changeLines('source', sourceChanges),
    targetChanges && changeLines('target', targetChanges),
    orphanLines(orphans),
  ];
  return sections.flatMap((lines) => lines?.join('\n') ?? []).join('\n\n');
}

function changeLines(side: string, changes: readonly Change[]): string[] {
  if (changes.length === 0) return [`The ${side} has the same tables and fields.`];
  // After an import every name may change its letter case, which would bury the rest.
  const listed = changes.filter(({ kind, field }) => kind !== 'respelled' || field === undefined);
  const respelled = changes.length - listed.length;
  return [
    `Changes in the ${side}:`,
    ...table(listed.map((change) => [change.kind, fullName(change), change.detail ?? ''])),
    ...(respelled > 0 ? [`  Fields that differ only in spelling: ${respelled}.`] : []),
  ];
}

function orphanLines(orphans: readonly Orphan[]): string[] {
  if (orphans.length === 0) return ['No orphans: everything fits.'];
  return [
    'Orphans, which stay in the spec until you --attach or --discard them:',
    ...table(orphans.map((orphan) => [orphan.side, fullName(orphan), describeOrphan(orphan)])),
  ];
}

function table(rows: readonly (readonly string[])[]): string[] {
  return textTable(rows).map((line) => `  ${line}`);
}
