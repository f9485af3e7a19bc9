import { sideBySide } from '../../engines/duckdb/side-by-side.ts';
import type { CheckedTable, CheckScope, Span } from '../../generator/checks/check.ts';
import { type ConceptUse, planConceptUses } from '../../generator/checks/concept-uses.ts';
import { planKeySpans } from '../../generator/checks/key-spans.ts';
import { planChecks, stagedTable } from '../../generator/checks/plan-checks.ts';
import type { Plan } from '../../generator/plan/plan.ts';
import type { Select, TableName } from '../../generator/plan/tree/nodes.ts';
import { passOn } from '../../generator/plan/tree/scalars.ts';
import { sameName } from '../../spec/names/find-by-name.ts';
import type { TargetField, TargetModel } from '../../spec/target/target-model.ts';
import type { Session } from '../session.ts';
import { type CheckReport, type Counted, reportOf } from './finding.ts';
import { judgeConcepts } from './judge-concepts.ts';

type Reader = Pick<Session, 'rows'>;

export interface CheckContext {
  readonly model: TargetModel;
  /** Whether the vocabulary area has a `concept` table. */
  readonly hasVocabulary: boolean;
  /** Each runs one query at a time. */
  readonly sessions: readonly [Reader, ...Reader[]];
  /** By name, the tables that the target has and this run leaves, with the model's types. */
  readonly parents: ReadonlyMap<string, KeptTable>;
}

export interface KeptTable {
  readonly table: TableName;
  readonly columns: readonly string[];
}

const NO_VOCABULARY =
  "Without a vocabulary, only OMOP's own concepts were checked, and only for their domain.";

/** Checks the staged tables against their model. It changes nothing. */
export async function runChecks(plan: Plan, context: CheckContext): Promise<CheckReport> {
  const { model, hasVocabulary, sessions } = context;
  const loaded = plan.tables.flatMap((table) => stagedTable(table, model));
  const all = [...loaded, ...keptParents(context)];
  const tables = new Map(all.map((each) => [each.table.name, each]));
  const scope: CheckScope = { model, tables, spans: await readSpans(loaded, tables, context) };

  const counting = loaded.flatMap((table) => planChecks(table, scope));
  const counts = await sideBySide(sessions, counting, async ({ query, checks }, session) => {
    const [row] = query ? await session.rows<Record<string, number | null>>(query) : [];
    return [...checks].map(([name, check]): Counted => [check, row?.[name] ?? 0]);
  });

  const concepts = planConceptUses(loaded, scope, hasVocabulary);
  if (!concepts) return reportOf(counts.flat(), []);
  const uses = await sessions[0].rows<ConceptUse>(concepts.query);
  counts.push(judgeConcepts(concepts.fields, uses, hasVocabulary));
  return reportOf(counts.flat(), hasVocabulary ? [] : [NO_VOCABULARY]);
}

async function readSpans(
  loaded: readonly CheckedTable[],
  tables: CheckScope['tables'],
  { sessions }: CheckContext,
): Promise<CheckScope['spans']> {
  const spans = new Map<TargetField, Span>();
  await sideBySide(sessions, [...planKeySpans(loaded, tables)], async ([key, query], session) => {
    const [span] = await session.rows<Span>(query);
    // A larger id has lost digits on its way here.
    if (span && [span.lowest, span.highest].every(Number.isSafeInteger)) spans.set(key, span);
  });
  return spans;
}

function keptParents({ model, parents }: CheckContext): CheckedTable[] {
  return model.tables.flatMap((table): CheckedTable[] => {
    const kept = parents.get(table.name);
    if (!kept) return [];
    const filled = table.fields.filter((it) => kept.columns.some((has) => sameName(has, it.name)));
    const lacks = table.fields.filter((field) => !filled.includes(field));
    const columns = passOn(filled.map((field) => field.name));
    const rows: Select = { kind: 'select', columns, from: { table: kept.table } };
    return [{ table, filled, lacks, rows }];
  });
}
