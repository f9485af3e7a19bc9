import { delimitedSource } from '../../loader/source/delimited-source.ts';
import type { TextSource } from '../../loader/source/text-source.ts';
import { type Vocabulary, vocabularyIn } from '../../loader/vocabulary.ts';
import { Failure } from '../../spec/failure.ts';
import { optionPhrase } from '../../spec/load-options.ts';
import type { SourceTable } from '../../spec/mapping/spec.ts';
import { DELIMITED_FILES, type ScanValues } from '../../spec/scan/catalogue.ts';
import { isHttp } from '../../spec/scan/location.ts';
import { parseScanSettings } from '../../spec/scan/scan-settings.ts';
import { isServer } from '../../spec/scan/source-types.ts';
import { withSourceNamed } from '../scan/source-values.ts';
import { linkedVocabulary } from '../spec/links.ts';
import { downloadedVocabulary } from '../vocabulary/downloaded-vocabulary.ts';

/** `declared` are the spec's tables, which say what is read as raw JSON. */
export async function openSource(
  values: ScanValues,
  declared: readonly SourceTable[] = [],
): Promise<TextSource> {
  if (isHttp(values.SERVER_LOCATION)) {
    return (await import('../../loader/source/http-source.ts')).httpSource(values, declared);
  }
  const { source, reading } = parseScanSettings(values);
  const asScanned = async (): Promise<TextSource> =>
    source.type.name === DELIMITED_FILES
      ? delimitedSource(source.path, reading)
      : (await import('../../loader/source/engine-source.ts')).engineSource(source);
  if (isServer(source.type) || !declared.some(({ json }) => json)) return asScanned();
  const { jsonFilesSource } = await import('../../loader/source/json-files-source.ts');
  return jsonFilesSource(source, declared, asScanned);
}

/** The caller closes its `source`, if it has one. */
export async function openVocabulary(values: ScanValues): Promise<Vocabulary> {
  const { type, path } = parseScanSettings(values).source;
  if (type.name === DELIMITED_FILES) return downloadedVocabulary(path);
  const source = await openSource(values);
  try {
    return vocabularyIn(source);
  } catch (error) {
    await source.close();
    throw error;
  }
}

/** The one that the user gave, or else the spec's own. */
export function chosenVocabulary(
  { spec, folder = '.' }: { spec: { vocabulary?: string }; folder?: string },
  given?: string,
): string | undefined {
  if (given?.trim()) return given;
  if (!spec.vocabulary) return undefined;
  const own = linkedVocabulary(folder, spec.vocabulary);
  // A view in a database file could read any other file.
  if (own && withSourceNamed({}, own).DATA_TYPE === DELIMITED_FILES) return own;
  throw new Failure(
    `The file may name only an Athena download in its own folder, and not ${spec.vocabulary}. ` +
      `Give the vocabulary with ${optionPhrase('vocabulary')}.`,
  );
}
