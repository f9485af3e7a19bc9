import type { RecordTable } from '../../generator/plan/plan.ts';
import type { Scalar, Statement } from '../../generator/plan/tree/nodes.ts';
import {
  call,
  column,
  equal,
  integer,
  literal,
  passOn,
} from '../../generator/plan/tree/scalars.ts';
import { definitions } from '../../generator/plan/tree/tables.ts';
import { recordTable } from '../../generator/plan/upkeep/kept-records.ts';
import { groupsByKey } from '../../spec/group-by.ts';
import { namesOf } from '../../spec/names/named.ts';
import { BIGINT, DATETIME, type FieldType, TEXT } from '../../spec/target/field-type.ts';
import type { Session } from '../session.ts';

/** One `warren run`, in counts and Warren's own words. */
export interface Run {
  readonly id: number;
  /** In ISO, and UTC. */
  readonly started: string;
  readonly ended?: string;
  readonly status: 'running' | 'done' | 'failed' | 'killed';
  readonly failure?: string;
  /** A fingerprint of the spec with its model. */
  readonly spec: string;
  /** How many of its tables keep their rows between runs. */
  readonly keptTables: number;
  readonly steps: readonly Step[];
}

export interface TableChange {
  readonly table: string;
  readonly inserted: number;
  readonly updated: number;
  readonly deleted: number;
}

export interface Step extends TableChange {
  readonly read: number;
  readonly rejected: number;
  readonly seconds: number;
}

const COUNTS = ['read', 'inserted', 'updated', 'deleted', 'rejected'] as const;

function record(name: string, types: Readonly<Record<string, FieldType>>): RecordTable {
  return { name, columns: definitions(types) };
}

export const RUNS = record('runs', {
  run_id: BIGINT,
  started_at: DATETIME,
  ended_at: DATETIME,
  status: TEXT,
  failure: TEXT,
  spec_fingerprint: TEXT,
  kept_tables: BIGINT,
});
const STEPS = record('steps', {
  run_id: BIGINT,
  step: BIGINT,
  target_table: TEXT,
  ...Object.fromEntries(COUNTS.map((name) => [`rows_${name}`, BIGINT])),
  milliseconds: BIGINT,
});
export const AUDIT_RECORDS = [RUNS, STEPS];

/** Writes the run in the place of what was known of it. */
export function recordRun(run: Run): Statement[] {
  const { id, started, ended, status, failure, spec, keptTables, steps } = run;
  const times = [started, ended].map((iso) => iso?.slice(0, 19).replace('T', ' '));
  const lines = steps.map((step, at) => [
    id,
    at + 1,
    step.table,
    ...COUNTS.map((name) => step[name]),
    Math.round(step.seconds * 1000),
  ]);
  return [
    { kind: 'delete', table: recordTable(RUNS), where: equal(column('run_id'), integer(id)) },
    ...insert(RUNS, [[id, ...times, status, failure, spec, keptTables]]),
    ...insert(STEPS, lines),
  ];
}

function insert(
  { name, columns }: RecordTable,
  lines: readonly (readonly (string | number | undefined)[])[],
): Statement[] {
  if (lines.length === 0) return [];
  const names = namesOf(columns);
  const rows = lines.map((line) =>
    columns.map(({ type }, at): Scalar => literal(line[at]?.toString() ?? null, type)),
  );
  const from = { rows, columns: names, as: '_lines' };
  const query = { kind: 'select', columns: passOn(names), from } as const;
  return [{ kind: 'insert', table: recordTable({ name }), query }];
}

/** The latest that meet the condition, newest first, without their steps. */
export async function readRunLines(
  rows: Session['rows'],
  limit: number,
  where?: Scalar,
): Promise<Run[]> {
  const lines = await rows<RunLine>({
    kind: 'select',
    columns: RUNS.columns.map(({ name, type }) => ({
      name,
      value: type === DATETIME ? call('as text', column(name)) : column(name),
    })),
    from: { table: recordTable(RUNS) },
    where,
    orderBy: [{ kind: 'descending', value: column('run_id') }],
    limit,
  });
  const iso = (time: string): string => `${time.slice(0, 19).replace(' ', 'T')}Z`;
  return lines.map((line) => ({
    id: line.run_id,
    started: iso(line.started_at),
    ended: line.ended_at ? iso(line.ended_at) : undefined,
    status: line.status,
    failure: line.failure ?? undefined,
    spec: line.spec_fingerprint,
    keptTables: line.kept_tables,
    steps: [],
  }));
}

export async function readRunsWithSteps(rows: Session['rows'], limit: number): Promise<Run[]> {
  const runs = await readRunLines(rows, limit);
  const lines = await rows<StepLine>({
    kind: 'select',
    columns: passOn(namesOf(STEPS.columns)),
    from: { table: recordTable(STEPS) },
    where: call('>=', column('run_id'), integer(runs.at(-1)?.id ?? 0)),
    orderBy: [column('step')],
  });
  const byRun = groupsByKey(lines, (line) => line.run_id);
  const stepOf = (line: StepLine): Step => ({
    table: line.target_table,
    read: line.rows_read,
    inserted: line.rows_inserted,
    updated: line.rows_updated,
    deleted: line.rows_deleted,
    rejected: line.rows_rejected,
    seconds: line.milliseconds / 1000,
  });
  return runs.map((run) => ({ ...run, steps: (byRun.get(run.id) ?? []).map(stepOf) }));
}

interface RunLine {
  readonly run_id: number;
  readonly started_at: string;
  readonly ended_at: string | null;
  readonly status: Run['status'];
  readonly failure: string | null;
  readonly spec_fingerprint: string;
  readonly kept_tables: number;
}

type StepLine = { readonly target_table: string } & Readonly<
  Record<'run_id' | 'milliseconds' | `rows_${(typeof COUNTS)[number]}`, number>
>;
