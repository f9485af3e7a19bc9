import { safeFailure } from '../../engines/duckdb/safe-failure.ts';
import type { MappingPreview } from '../../generator/plan/mappings/plan-preview.ts';
import type { LoadPlan } from '../../generator/plan/plan-load.ts';
import { FATE, ROW } from '../../generator/plan/staged-rows.ts';
import type { Statement } from '../../generator/plan/tree/nodes.ts';
import { printStatement } from '../../generator/sql/print-statement.ts';
import { IN_ONE_DATABASE } from '../../generator/sql/printer.ts';
import { type LedgerEntry, ledgerEntries } from '../../loader/ledger-entry.ts';
import type { Answer } from '../../loader/preview/previewer.ts';
import { SAMPLE_ROWS } from '../../loader/preview/source-nodes.ts';
import { belongsTo, isStaging } from '../../loader/preview/table-graph.ts';
import { statementsBehind } from '../../loader/table-uses.ts';
import { vocabularyTablesOf } from '../../loader/vocabulary.ts';
import { withCommas } from '../../spec/counted.ts';
import { Failure } from '../../spec/failure.ts';
import type { TableMapping } from '../../spec/mapping/spec.ts';
import { sameName } from '../../spec/names/find-by-name.ts';
import { namesOf } from '../../spec/names/named.ts';
import { STEM_TABLE } from '../../spec/target/stem-table.ts';
import { dialectNamed } from '../generate/dialect-named.ts';
import { fitPlan, planProject, withParameters } from '../run/fit-plan.ts';
import { chosenVocabulary } from '../run/open-inputs.ts';
import { placesOf, type TypedPlaces } from '../run/places.ts';
import type { Project } from '../spec/open-spec.ts';
import { previewQuestion } from './preview-question.ts';
import { ledgerLineOf, type PreviewRow, previewRow } from './preview-rows.ts';
import { ownOrInput, relationMapping, type Subject } from './relation-mapping.ts';
import { runnablePart } from './runnable-part.ts';
import { withWarmInputs } from './warm-inputs.ts';

/** Without a source, the rows are made up from the project's report. */
interface PreviewRequest extends Omit<TypedPlaces, 'out'> {
  readonly project: Project;
  /** A mapping's id, or a relation's name. */
  readonly subject: { readonly mapping: string } | { readonly relation: string };
  readonly parameters?: Readonly<Record<string, string>>;
  /** Of the SQL that is shown. */
  readonly dialect?: string;
}

interface Preview {
  readonly sql: string;
  readonly columns: readonly string[];
  /** Patient data, unless `isFake`. */
  readonly rows: readonly PreviewRow[];
  /** Of the rows that were read. It also counts those that a step dropped, which are not shown. */
  readonly ledger?: LedgerEntry;
  readonly isFake: boolean;
  /** Large tables that the rows refer to are still being read. Ask again for the true fates. */
  readonly isPartial: boolean;
  readonly notes: readonly string[];
}

/** The SQL and the first rows of one mapping or relation, whatever else in the spec is unfinished. */
export async function preview(request: PreviewRequest): Promise<Preview> {
  const { subject, source } = request;
  const relation = 'relation' in subject ? subject.relation : undefined;
  const { project: whole, mapping, fields } = subjectOf(withGivenParameters(request), subject);
  const part = runnablePart(whole, mapping);
  const project = { ...whole, spec: part.spec };
  const own = part.spec.mappings.at(-1) ?? mapping;

  const describe = (plan: LoadPlan): Shown => shownOf(plan, own, fields, request.dialect);

  if (!source?.trim() && !project.reportPath) {
    const { sql, columns } = describe(await planProject(project));
    const notes = [...part.notes, 'To see rows, give the source or the scan report.'];
    return { sql, columns, rows: [], isFake: false, isPartial: false, notes };
  }

  const vocabulary = chosenVocabulary(project, request.vocabulary);
  const places = await placesOf({ ...request, source: source?.trim() || undefined, vocabulary });
  return withWarmInputs(places, project, async (inputs) => {
    const fitted = await fitPlan(project, inputs.source, inputs.vocabulary);
    const origin = relation ? own.from : own.id;
    const staged = previewOf(fitted.plan, own);
    const question = previewQuestion(project, fitted, { mapping: own, origin }, staged);
    const answer = await inputs.previewer.answer(question);
    const [rows = [], lines = [], rejects = []] = answer.results;
    const { names, ...described } = describe(fitted.plan);
    const lacking = vocabularyTablesOf(question.statements).filter(
      (table) => !inputs.vocabulary?.tables.has(table),
    );
    return {
      ...described,
      rows: rows.map((row) => previewRow(row, names, relation ? [] : rejects)),
      ledger: ledgerEntries(lines.map(ledgerLineOf))[0],
      isFake: !places.source,
      isPartial: answer.isPartial,
      notes: [
        ...(fields && !relation ? ["No field is mapped yet, so these are the source's."] : []),
        ...part.notes,
        ...fitted.plan.warnings,
        ...fitted.sources.flatMap(({ warnings }) => warnings),
        ...(lacking.length > 0
          ? [`Without the vocabulary's ${lacking.join(', ')}, no code is found.`]
          : []),
        ...extentNotes(answer, question.sampled),
      ],
    };
  }).catch((error) => Promise.reject(safeFailure(error, 'The preview failed')));
}

interface Shown extends Pick<Preview, 'sql' | 'columns'> {
  /** What the plan calls the `columns`. */
  readonly names: readonly string[];
}

function shownOf(
  plan: LoadPlan,
  mapping: TableMapping,
  fields: Subject['fields'],
  dialect?: string,
): Shown {
  const staged = previewOf(plan, mapping);
  const printer = { dialect: dialectNamed(dialect), areas: IN_ONE_DATABASE };
  const statements = ownStatements(plan, staged, fields ? [mapping.to] : []);
  const names = namesOf(staged.rows.columns).filter((name) => name !== ROW && name !== FATE);
  return {
    names,
    sql: statements.map((statement) => printStatement(statement, printer)).join('\n\n'),
    columns: names.map((name) => fields?.get(name) ?? name.replace(/^_/, '')),
  };
}

function subjectOf(project: Project, subject: PreviewRequest['subject']): Subject {
  if ('relation' in subject) return relationMapping(project, subject.relation);
  const mapping = project.spec.mappings.find(({ id }) => id === subject.mapping);
  if (!mapping) throw new Failure(`The spec has no mapping "${subject.mapping}".`);
  if (sameName(mapping.from, STEM_TABLE)) {
    throw new Failure('Rows are shown on their way into the stem table. Select such an arrow.');
  }
  return ownOrInput(project, mapping);
}

/** A parameter that has no value yet keeps the example that the editor's checks use. */
function withGivenParameters({ project, parameters: given = {} }: PreviewRequest): Project {
  const all = project.spec.parameters ?? [];
  const known = all.filter((it) => it.default !== undefined || Object.hasOwn(given, it.name));
  if (known.length === 0) return project;
  const { spec } = withParameters(
    { ...project, spec: { ...project.spec, parameters: known } },
    given,
  );
  const parameters = [...(spec.parameters ?? []), ...all.filter((it) => !known.includes(it))];
  return { ...project, spec: { ...spec, parameters } };
}

function previewOf(plan: LoadPlan, { id }: TableMapping): MappingPreview {
  const found = plan.previews.get(id);
  if (!found) throw new Failure(`${id} cannot run yet. See its problems.`);
  return found;
}

/** Those that make the rows, but for the tables that other mappings load, and those of `hidden`. */
function ownStatements(
  plan: LoadPlan,
  { rows }: MappingPreview,
  hidden: readonly string[],
): Statement[] {
  const all = plan.tables.flatMap(({ build }) => build).filter(isStaging);
  const others = plan.tables.map(({ name }) => name).filter((name) => !hidden.includes(name));
  const own = all.filter(({ table }) => !belongsTo(others, table));
  return statementsBehind(rows, own).filter(
    (it) => !('table' in it && belongsTo(hidden, it.table)),
  );
}

function extentNotes({ cut, isPartial }: Answer, sampled: readonly string[]): string[] {
  return [...cut].map(([table, rows]) => {
    const first = `the first ${withCommas(rows)} rows of ${table}`;
    if (sampled.includes(table) && rows === SAMPLE_ROWS && !isPartial) return `It reads ${first}.`;
    return isPartial
      ? `So far it has read ${first}, so a reference or a join may miss.`
      : `It reads ${first}, so a reference or a join may miss where the load does not.`;
  });
}
