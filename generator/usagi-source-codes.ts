import { sumBy } from 'es-toolkit/math';
import type { UnmappedCodes } from '../spec/disclosure/disclose-unmapped.ts';
import { groupBy } from '../spec/group-by.ts';
import { csvText } from './csv-text.ts';

export const SOURCE_CODE_COLUMNS = [
  'source_code',
  'source_name',
  'frequency',
  'vocabulary',
  'field',
];

/** A CSV file for Usagi's "Import codes". A code that several mappings give to a field is one row. */
export function usagiSourceCodes(unmapped: readonly UnmappedCodes[]): string {
  const all = unmapped.flatMap(({ field, codes }) => codes.map((each) => ({ ...each, field })));
  const merged = groupBy(all, ({ field, vocabulary, code }) =>
    JSON.stringify([field, vocabulary, code]),
  )
    .map((same) => ({
      ...same[0],
      name: same.find(({ name }) => name)?.name,
      rows: sumBy(same, ({ rows }) => rows),
    }))
    .sort((a, b) => b.rows - a.rows);
  // Usagi searches by the name, so a code without one is its own.
  const rows = merged.map(({ code, name = code, rows, vocabulary = '', field }) => [
    code,
    name,
    String(rows),
    vocabulary,
    field,
  ]);
  return csvText([SOURCE_CODE_COLUMNS, ...rows]);
}
