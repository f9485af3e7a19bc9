import { vocabulariesWithCodes } from '../../engines/vocabulary/match-codes.ts';
import { groupsByKey } from '../../spec/group-by.ts';
import type { TableProfile } from '../../spec/profile/scan-report.ts';
import type { TableMatches } from '../../spec/suggest/knowledge.ts';
import type { VocabularyMatch } from '../../spec/suggest/values/find-coding.ts';
import { possibleCodes } from '../../spec/suggest/values/listed-values.ts';
import { withConceptIndex } from '../concepts/search-vocabulary.ts';

/** For each table, the share of each field's listed values that each vocabulary has as codes. */
export async function matchVocabulary(
  download: string,
  tables: readonly TableProfile[],
  onIndexing?: () => void,
): Promise<Map<string, TableMatches>> {
  const codes = [...new Set(tables.flatMap(({ fields }) => fields.flatMap(possibleCodes)))];
  const found = await withConceptIndex(download, onIndexing, (db, index) =>
    vocabulariesWithCodes(db, index, codes),
  );
  const owners = groupsByKey(found, ({ code }) => code);

  const matchesOf = (values: readonly string[]): VocabularyMatch[] => {
    const hits = values.flatMap((value) => owners.get(value) ?? []);
    return [...groupsByKey(hits, ({ vocabulary }) => vocabulary)]
      .map(([vocabulary, { length }]) => ({ vocabulary, share: length / values.length }))
      .sort((a, b) => b.share - a.share || a.vocabulary.localeCompare(b.vocabulary));
  };
  return new Map(
    tables.map(({ name, fields }) => [
      name,
      Object.fromEntries(fields.map((field) => [field.name, matchesOf(possibleCodes(field))])),
    ]),
  );
}
