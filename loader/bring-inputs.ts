import type { Lines } from '../engines/delimited/row-account.ts';
import type { PlannedSource } from '../generator/plan/plan.ts';
import type { Statement } from '../generator/plan/tree/nodes.ts';
import { standInsFor } from '../generator/plan/upkeep/earlier.ts';
import { outsideParents } from './checks/kept-table.ts';
import type { KeptTable } from './checks/run-checks.ts';
import type { Loading } from './loading.ts';
import { checkDateOrder } from './source/check-date-order.ts';
import { SourceReader } from './source/source-reader.ts';
import { lookupsOf } from './vocabulary.ts';

interface BroughtSources {
  /** The plan's statements whose tables have been staged on the way. */
  readonly staged: ReadonlySet<Statement>;
  /** Of the files that have lines which could not be split into fields. */
  readonly unread: ReadonlyMap<PlannedSource, Lines>;
  /** Those whose tables can be dropped after their last use in the builds. */
  readonly droppable: readonly PlannedSource[];
  readonly notes: readonly string[];
  readonly warnings: readonly string[];
}

interface Inputs extends BroughtSources {
  /** By name, the target's tables that this run leaves, and that the checks need. */
  readonly parents: ReadonlyMap<string, KeptTable>;
}

/** Makes all that the load reads from outside readable in its workplace. */
export async function bringInputs(loading: Loading): Promise<Inputs> {
  // An import has a DuckDB of its own, so it goes before this one is full.
  await bringVocabulary(loading);
  const sources = await bringSources(loading);
  return { ...sources, parents: await bringParents(loading) };
}

async function bringSources(loading: Loading): Promise<BroughtSources> {
  const { db, plan, sources, earlier, progress } = loading;
  const { workplace } = loading.target;
  const reader = new SourceReader(workplace, plan, standInsFor(plan, earlier));
  const unread = new Map<PlannedSource, Lines>();
  const droppable: PlannedSource[] = [];
  const notes = workplace.note ? [workplace.note] : [];
  const warnings: string[] = [];
  for (const matched of sources) {
    const { source, table } = matched;
    const { name } = table ?? source;
    await progress.step(`Reading ${name}`, async () => {
      const read = await reader.bring(matched);
      // Unread lines are added to the ledger later, beside a count of their table.
      if (read.unread?.count) unread.set(source, read.unread);
      else if (!read.isInFile) droppable.push(source);
      // What shows only once the rows are read may have cost some of them.
      for (const note of read.notes) {
        (table?.notes.includes(note) ? notes : warnings).push(`${name}: ${note}`);
      }
      warnings.push(...matched.warnings, ...(await checkDateOrder(db, workplace.session, source)));
    });
  }
  return { staged: reader.staged, unread, droppable, notes, warnings };
}

async function bringVocabulary({ vocabulary, plan, target, progress }: Loading): Promise<void> {
  if (!vocabulary) return;
  await progress.step('Reading the vocabulary', async () => {
    // The checks read `concept`.
    for (const table of new Set(['concept', ...lookupsOf(plan)])) {
      const onImporting = (): void =>
        progress.tell(`Importing ${table}, which later runs will reuse`);
      await target.workplace.bringVocabulary(vocabulary, table, onImporting);
    }
  });
}

async function bringParents({ plan, model, target }: Loading): Promise<Inputs['parents']> {
  const parents = new Map<string, KeptTable>();
  for (const table of outsideParents(plan, model)) {
    const kept = await target.kept(table);
    if (kept) parents.set(table.name, kept);
  }
  return parents;
}
