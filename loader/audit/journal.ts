import { sumBy } from 'es-toolkit/math';
import type { Plan } from '../../generator/plan/plan.ts';
import type { Statement } from '../../generator/plan/tree/nodes.ts';
import { column, equal, integer, text } from '../../generator/plan/tree/scalars.ts';
import { createRecord, keptTables } from '../../generator/plan/upkeep/kept-records.ts';
import type { Writing } from '../../generator/plan/upkeep/writing.ts';
import { type LedgerEntry, loadedInto } from '../ledger-entry.ts';
import type { Session } from '../session.ts';
import { AUDIT_RECORDS, type Run, readRunLines, recordRun, type Step } from './run-record.ts';

/** Gives `work` the audit tables, and commits what it does apart from the load. */
export type Auditing = <Result>(
  work: (session: Pick<Session, 'run' | 'rows'>) => Promise<Result>,
) => Promise<Result>;

/** What is known of a run before it has a target. */
export type RunStart = Pick<Run, 'started' | 'spec'>;

type Tally = { -readonly [Count in keyof Step]: Step[Count] };

const COUNTED_AS: Partial<Record<Statement['kind'], 'inserted' | 'updated' | 'deleted'>> = {
  insert: 'inserted',
  update: 'updated',
  delete: 'deleted',
  'delete-matching': 'deleted',
};

/** Follows a run, for the audit tables. */
export class Journal {
  /** Whether the last run that was done had kept tables. */
  readonly keptBefore: boolean;
  readonly #auditing: Auditing;
  readonly #run: Run;
  readonly #steps = new Map<string, Tally>();

  private constructor(auditing: Auditing, run: Run, keptBefore: boolean) {
    this.#auditing = auditing;
    this.#run = run;
    this.keptBefore = keptBefore;
  }

  /** The caller has the target's lock, so a run that still shows as running was killed. */
  static start(auditing: Auditing, start: RunStart, plan: Pick<Plan, 'tables'>): Promise<Journal> {
    return auditing(async ({ run, rows }) => {
      await run(AUDIT_RECORDS.map((record) => createRecord(record, 'keep')));
      const [last] = await readRunLines(rows, 1);
      const [done] = await readRunLines(rows, 1, equal(column('status'), text('done')));
      const own: Run = {
        ...start,
        id: (last?.id ?? 0) + 1,
        status: 'running',
        keptTables: keptTables(plan).length,
        steps: [],
      };
      const killed = last?.status === 'running' ? recordRun({ ...last, status: 'killed' }) : [];
      await run([{ kind: 'begin' }, ...killed, ...recordRun(own), { kind: 'commit' }]);
      return new Journal(auditing, own, (done?.keptTables ?? 0) > 0);
    });
  }

  get steps(): Step[] {
    return [...this.#steps.values()];
  }

  async timed<Result>(table: string, work: () => Promise<Result>): Promise<Result> {
    const [step, start] = [this.#stepOf(table), performance.now()];
    return work().finally(() => {
      step.seconds += (performance.now() - start) / 1000;
    });
  }

  /** What the stem table routes to a table counts as read for it. */
  noteLedger(ledger: readonly LedgerEntry[]): void {
    for (const step of this.#steps.values()) {
      const own = ledger.filter(({ to }) => to === step.table);
      const others = ledger.filter((entry) => !own.includes(entry));
      step.read = loadedInto(others, step.table) + sumBy(own, ({ read }) => read);
      step.rejected = sumBy(own, ({ rejected }) => rejected);
    }
  }

  /** A table that is replaced loses the rows that the earlier ledger shows. */
  noteReplaced({ made }: Writing, earlier: readonly LedgerEntry[]): void {
    for (const { name, upkeep } of made) {
      if (!upkeep) this.#stepOf(name).deleted = loadedInto(earlier, name);
    }
  }

  /** Runs the changes in turn. `change` returns the number of rows that one has touched. */
  async follow(changes: readonly Statement[], change: Session['change']): Promise<void> {
    for (const statement of changes) await this.counted(statement, () => change(statement));
  }

  async counted(statement: Statement, work: () => Promise<number>): Promise<number> {
    const count = COUNTED_AS[statement.kind];
    if (!count || !('table' in statement) || statement.table.area !== 'target') return work();
    const rows = await this.timed(statement.table.name, work);
    this.#stepOf(statement.table.name)[count] += rows;
    return rows;
  }

  /** These belong in the load's own commit. */
  closing(): Statement[] {
    const ended = new Date().toISOString();
    return recordRun({ ...this.#run, status: 'done', ended, steps: this.steps });
  }

  /** Where this fails too, the run shows as killed, and the user sees the first failure. */
  async fail(failure: string): Promise<void> {
    const steps = this.steps.map((step) => ({ ...step, inserted: 0, updated: 0, deleted: 0 }));
    const ended = new Date().toISOString();
    const failed = recordRun({ ...this.#run, status: 'failed', ended, failure, steps });
    await this.#auditing(async ({ run, rows }) => {
      // What fails after the commit, such as a view, does not undo the load.
      const [own] = await readRunLines(rows, 1, equal(column('run_id'), integer(this.#run.id)));
      if (own?.status !== 'done') await run([{ kind: 'begin' }, ...failed, { kind: 'commit' }]);
    }).catch(() => {});
  }

  #stepOf(table: string): Tally {
    const none = { read: 0, inserted: 0, updated: 0, deleted: 0, rejected: 0, seconds: 0 };
    const step = this.#steps.get(table) ?? { table, ...none };
    this.#steps.set(table, step);
    return step;
  }
}
