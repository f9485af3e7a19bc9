import { Failure } from '../../spec/failure.ts';
import type { SpecChange } from '../../spec/mapping/edits/spec-change.ts';
import { sourcesRead } from '../../spec/mapping/input-profile.ts';
import {
  type CodeSystemFinding,
  findCodeSystems,
} from '../../spec/suggest/code-system-findings.ts';
import {
  draftMappings,
  draftSpec,
  draftTables,
  type SpecDraft,
} from '../../spec/suggest/draft-spec.ts';
import { suggestFields } from '../../spec/suggest/suggest-fields.ts';
import { LIKELY_TABLE, suggestTables } from '../../spec/suggest/suggest-tables.ts';
import {
  type MappingSuggestions,
  type TableSuggestion,
  WORTH_LISTING,
} from '../../spec/suggest/suggestion.ts';
import { openReport } from '../report/open-report.ts';
import type { OpenSpec, Project } from '../spec/open-spec.ts';
import { saveChanged } from '../spec/save-spec.ts';
import type { VocabularyChoice } from '../vocabulary/vocabulary-at-hand.ts';
import { gatherKnowledge, type Sources } from './gather-knowledge.ts';

/** In a larger source, only mapped and likely tables are searched for code systems by their values. */
const MOST_READ_WHOLE = 100;

export interface SuggestRequest extends VocabularyChoice {
  /** Without it, nothing is written. */
  readonly apply?: boolean;
  /** Also add the likely table mappings that cannot run yet. */
  readonly unfinished?: boolean;
}

export interface Suggestions extends MappingSuggestions {
  readonly tables: readonly TableSuggestion[];
  readonly codeSystems: readonly CodeSystemFinding[];
  readonly draft: SpecDraft;
}

export async function suggestForFile(
  project: OpenSpec,
  request: SuggestRequest,
): Promise<Suggestions> {
  requireSource(project);
  const report = project.reportPath ? await openReport(project.reportPath) : undefined;
  const names = project.spec.source.map(({ name }) => name);
  const tables =
    names.length <= MOST_READ_WHOLE
      ? names
      : [...sourcesRead(project.spec, project.model), ...likelySources(project)];
  const knowledge = await gatherKnowledge(project, tables, { ...request, report });
  const draft = draftSpec(knowledge, request.unfinished);
  if (request.apply && draft.changes.length > 0) await saveChanged(project, draft.spec);

  const all = project.spec.mappings.map((mapping) => suggestFields(knowledge, mapping));
  return {
    tables: draft.tables,
    fields: all.flatMap(({ fields }) => fields),
    furtherFields: all.flatMap(({ furtherFields }) => furtherFields),
    rules: all.flatMap(({ rules }) => rules),
    codeSystems: findCodeSystems(knowledge),
    draft,
  };
}

/** The table suggestions that are worth a look, for a project that need not be saved. */
export async function suggestedTables(
  project: Project,
  sources: Sources,
): Promise<TableSuggestion[]> {
  const { tables } = draftTables(await gatherKnowledge(project, likelySources(project), sources));
  return tables.filter(({ score }) => score >= WORTH_LISTING);
}

export async function changesForMappings(
  project: Project,
  pairs: readonly { from: string; to: string }[],
  sources: Sources,
): Promise<readonly SpecChange[]> {
  const knowledge = await gatherKnowledge(
    project,
    pairs.map(({ from }) => from),
    sources,
  );
  return draftMappings(knowledge, pairs).changes;
}

/** Most tables of a large source are unlikely to be mapped, and their values stay unread. */
function likelySources(project: Project): string[] {
  const likely = suggestTables(project).filter(({ score }) => score >= LIKELY_TABLE);
  return likely.map(({ sourceTable }) => sourceTable);
}

function requireSource({ spec, path }: OpenSpec): void {
  if (spec.source.length > 0) return;
  throw new Failure(
    `${path} lists no source tables. Add them with \`warren refit --report ScanReport.xlsx --apply\`.`,
  );
}
