import type { Sense } from '../lexicon/lexicon.ts';
import { isSort, isSubject, type Meaning, SHARE_LEFT } from '../lexicon/meanings.ts';
import { isGuessed, type Reading, type Word } from '../reading/read-name.ts';
import type { TableReading } from '../reading/read-table-name.ts';
import type { Cue } from '../roles/slots.ts';

// The shares of a score that are left by each kind of doubt.
const UNKNOWN_WORD = 0.82;
const STRAY_LETTER = 0.95;
const ALLOWED = 0.975;
const LATER_SENSE = 0.94;
const FROM_TABLE_NAME = 0.97;

interface Setting {
  readonly allows: ReadonlySet<Meaning>;
  readonly table?: TableReading;
}

/** From 0 to the cue's weight: it falls with each word of the name that the cue does not explain. */
export function matchCue(cue: Cue, reading: Reading, setting: Setting): number {
  let score = cue.weight;
  let named = 0;
  for (const term of cue.terms) {
    if (term.some((meaning) => reading.meanings.has(meaning))) named++;
    else if (isLentByTable(term, reading, setting.table)) score *= FROM_TABLE_NAME;
    else return 0;
  }
  if (named === 0) return 0;
  for (const word of reading.words) score *= shareLeftBy(word, cue, setting);
  return score;
}

/** A bare `code` in `diagnoses` is a diagnosis code, but a `drug_code` there is not. */
function isLentByTable(term: readonly Meaning[], reading: Reading, table?: TableReading): boolean {
  if (!table?.subjects.some((subject) => term.includes(subject))) return false;
  return reading.words.every(({ text, senses }) => {
    const [sense] = senses;
    return table.commonWords.has(text) || (sense !== undefined && !sense.some(isSubject));
  });
}

function shareLeftBy(word: Word, cue: Cue, setting: Setting): number {
  const isCommon = setting.table?.commonWords.has(word.text) ?? false;
  if (word.senses.length === 0) {
    if (isCommon) return 1;
    return word.text.length === 1 ? STRAY_LETTER : UNKNOWN_WORD;
  }
  let used = 0;
  let unused = 0;
  for (const [at, sense] of word.senses.entries()) {
    const share = shareLeftBySense(sense, cue, setting, isCommon) * (at > 0 ? LATER_SENSE : 1);
    if (sense.some((meaning) => cue.meanings.has(meaning))) used = Math.max(used, share);
    else unused = Math.max(unused, share);
  }
  if (used > 0) return used * word.certainty;
  return isGuessed(word) ? (unused + UNKNOWN_WORD) / 2 : unused;
}

function shareLeftBySense(sense: Sense, cue: Cue, setting: Setting, isCommon: boolean): number {
  let share = 1;
  for (const meaning of sense) {
    if (cue.meanings.has(meaning)) continue;
    const isOfTable = (isCommon && !isSort(meaning)) || setting.table?.meanings.has(meaning);
    const isHarmless = isOfTable || setting.allows.has(meaning);
    share *= isHarmless ? Math.max(ALLOWED, SHARE_LEFT[meaning]) : SHARE_LEFT[meaning];
  }
  return share;
}
