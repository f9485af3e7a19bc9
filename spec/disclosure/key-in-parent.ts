import { isParentKey, isTableOf, OWN_KEY, PARENT_KEY } from './key-candidates.ts';
import { type Candidate, candidates, type TableSketch } from './table-sketch.ts';

// Which field of another table a key refers to, where the source declares none.

/** An id of unknown meaning must be unique there, or it could be a code that many people share. */
export function keyIn(
  table: TableSketch,
  key: Candidate,
): { table: TableSketch; field: number; isNamesake: boolean } | undefined {
  const fields = candidates(table).filter(({ examples }) => examples.length > 0);
  const same = fields.find(({ words }) => words === key.words);
  if (!isOfRecord(key)) {
    const isUnique = same?.uniqueness === 1 && same.examples.length > 4;
    return isUnique ? { table, field: same.field, isNamesake: false } : undefined;
  }
  const record = recordOf(key);
  const isNamesake = isTableOf(new RegExp(`\\b${[...record].join(' ?')}\\w*$`), table.name);
  const found =
    same ??
    fields.find((it) => isParentKey(it) && recordOf(it) === record) ??
    fields.find(({ words }) => isNamesake && OWN_KEY.test(words));
  return found && { table, field: found.field, isNamesake };
}

/** A visit's place in a series has few values, and its key many, however short they are. */
export function isOfRecord(key: Candidate): boolean {
  return isParentKey(key) || (PARENT_KEY.test(key.words) && key.examples.length > 12);
}

function recordOf({ words }: Candidate): string {
  return PARENT_KEY.exec(words)?.[1]?.replaceAll(' ', '') ?? '';
}
