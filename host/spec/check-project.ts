import { builtInConcept } from '../../spec/concepts/built-in-concepts.ts';
import { checkConcepts, conceptIdsOf } from '../../spec/mapping/check/check-concepts.ts';
import { checkSpec } from '../../spec/mapping/check/check-spec.ts';
import type { Problem } from '../../spec/mapping/check/problem.ts';
import { checkProfile } from '../../spec/mapping/check/profile/check-profile.ts';
import { type Profiles, sourcesRead } from '../../spec/mapping/input-profile.ts';
import { resolveSpec } from '../../spec/mapping/resolve/resolve-spec.ts';
import { fixesFor } from '../../spec/suggest/suggested-fixes.ts';
import { type OpenReport, openReport } from '../report/open-report.ts';
import { readProfiles } from '../report/read-profiles.ts';
import { type VocabularyChoice, vocabularyAt } from '../vocabulary/vocabulary-at-hand.ts';
import type { Project } from './open-spec.ts';

/** Finding a fix ranks a mapping's fields, which is far more work than checking them. */
const MOST_SUGGESTED_FIXES = 20;

/** The spec's own problems, then those that its report and a vocabulary show, where they are at hand. */
export async function checkProject(
  project: Project,
  choice: VocabularyChoice = {},
  open: (path: string) => Promise<OpenReport> = openReport,
): Promise<Problem[]> {
  const { spec, model, reportPath } = project;
  const profiles = reportPath
    ? await readProfiles(await open(reportPath), sourcesRead(spec, model))
    : undefined;
  return [...checkWithProfiles(project, profiles), ...(await checkInVocabulary(project, choice))];
}

export function checkWithProfiles(
  { spec, model }: Project,
  profiles: Profiles | undefined,
): Problem[] {
  const knowledge = { spec, model, profiles };
  const own = checkSpec(spec, model).map((problem, at) =>
    at < MOST_SUGGESTED_FIXES ? { ...problem, fixes: fixesFor(knowledge, problem) } : problem,
  );
  return profiles ? [...own, ...checkProfile(spec, model, profiles)] : own;
}

async function checkInVocabulary(
  project: Project,
  { vocabulary, onIndexing }: VocabularyChoice,
): Promise<Problem[]> {
  const download = vocabulary || vocabularyAt(project.spec.vocabulary, project.folder);
  if (!download) return [];
  const mappings = resolveSpec(project.spec, project.model);
  const named = new Set(mappings.flatMap(({ fills }) => fills.flatMap(conceptIdsOf)));
  // `checkSpec` has judged the built-in ones.
  const ids = [...named].filter((id) => !builtInConcept(id)).map(Number);
  if (ids.length === 0 && !vocabulary) return [];
  const { findConceptsById } = await import('../concepts/search-vocabulary.ts');
  const found = await findConceptsById(download, ids, onIndexing);
  const concepts = new Map(found.map((concept) => [String(concept.id), concept]));
  return checkConcepts(mappings, (id) => concepts.get(id));
}
