import { existsSync } from 'node:fs';
import { vocabularyFolder } from '../user-data/vocabulary-folder.ts';
import { vocabularyAt } from '../vocabulary/vocabulary-at-hand.ts';

/** The spec's own, or else the one chosen on this machine, while it is still there. */
export async function workbenchVocabulary(
  own?: string,
  folder?: string,
): Promise<string | undefined> {
  const chosen = await vocabularyFolder();
  return vocabularyAt(own, folder) ?? (existsSync(chosen) ? chosen : undefined);
}
