import { existsSync } from 'node:fs';
import { linkedVocabulary } from '../spec/links.ts';

export interface VocabularyChoice {
  /** An Athena download, in place of the spec's own. */
  readonly vocabulary?: string;
  readonly onIndexing?: () => void;
}

/** A spec's own vocabulary counts only where it is at hand: the analyst often has none. */
export function vocabularyAt(link: string | undefined, folder = '.'): string | undefined {
  const path = linkedVocabulary(folder, link);
  return path && existsSync(path) ? path : undefined;
}
