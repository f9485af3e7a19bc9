import { describePath } from '../files/list-folder.ts';
import { isUrl } from '../run/places.ts';
import type { Project } from '../spec/open-spec.ts';

/** A URL stays as it is, for the job to judge: as a path, its password would be shown or written. */
export async function placeOf(typed: string, folder: string): Promise<string> {
  return isUrl(typed) ? typed : (await describePath(typed, folder)).path;
}

/** The form shows the spec's own vocabulary. That is not the user's choice, and may name less. */
export async function chosenVocabularyPlace(
  { spec, folder = '.' }: Project,
  typed = '',
): Promise<string | undefined> {
  return typed && typed !== spec.vocabulary?.trim() ? placeOf(typed, folder) : undefined;
}
