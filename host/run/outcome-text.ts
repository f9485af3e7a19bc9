import type { ChecksSummary } from '../../loader/checks/checks-text.ts';
import { printable } from '../terminal-text.ts';
import { ledgerText } from './ledger-text.ts';
import type { LoadOutcome } from './run-load.ts';
import { changesText } from './runs-text.ts';

/** The ledger, what changed in the kept tables, and what the checks found. */
export function outcomeText({ ledger, unmapped, changes, summary }: LoadOutcome): string {
  const sections = [
    ledgerText(ledger, unmapped),
    changes.length > 0 && changesText(changes),
    summary && checksText(summary),
  ];
  return sections.filter(Boolean).join('\n\n');
}

function checksText({ verdict, findings, skipped }: ChecksSummary): string {
  const lines = [...findings, ...skipped].map((line) => `  ${printable(line)}`);
  return [verdict, ...lines].join('\n');
}
