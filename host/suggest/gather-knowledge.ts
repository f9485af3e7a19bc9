import type { Knowledge } from '../../spec/suggest/knowledge.ts';
import { SAMPLE } from '../../spec/suggest/values/listed-values.ts';
import type { OpenReport } from '../report/open-report.ts';
import { readProfiles } from '../report/read-profiles.ts';
import type { Project } from '../spec/open-spec.ts';
import { type VocabularyChoice, vocabularyAt } from '../vocabulary/vocabulary-at-hand.ts';

export interface Sources extends VocabularyChoice {
  readonly report?: OpenReport;
}

/** Reads the top of each value list of these tables. */
export async function gatherKnowledge(
  { spec, model, folder }: Project,
  tables: readonly string[],
  { report, vocabulary, onIndexing }: Sources,
): Promise<Knowledge> {
  const profiles = report && (await readProfiles(report, tables, SAMPLE));
  const download = vocabulary || vocabularyAt(spec.vocabulary, folder);
  if (!download) return { spec, model, profiles };
  const { matchVocabulary } = await import('./match-vocabulary.ts');
  const matches = await matchVocabulary(download, [...(profiles?.values() ?? [])], onIndexing);
  return { spec, model, profiles, matches };
}
