import { isUrl } from '../../spec/scan/location.ts';
import { describePath } from '../files/list-folder.ts';
import type { Project } from '../spec/open-spec.ts';

/** A URL stays as it is, for the job to judge. */
export async function placeOf(typed: string, folder: string): Promise<string> {
  return isUrl(typed) ? typed : (await describePath(typed, folder)).path;
}

/** Without one that the user chose, the spec's own is used, which may name less. */
export async function chosenVocabularyPlace(
  { folder = '.' }: Project,
  typed = '',
): Promise<string | undefined> {
  return typed ? placeOf(typed, folder) : undefined;
}
