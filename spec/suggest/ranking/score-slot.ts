import { parseFieldType } from '../../target/field-type.ts';
import type { TargetField } from '../../target/target-model.ts';
import type { Meaning } from '../lexicon/meanings.ts';
import { hasAny, readName } from '../reading/read-name.ts';
import type { TableReading } from '../reading/read-table-name.ts';
import type { Column } from '../reading/source-column.ts';
import type { Scored } from './score-roles.ts';
import { type Phrase, similarity } from './similarity.ts';

const DESCRIBED = 0.75;
/** Orders the fields of which nothing is known: those of a fitting type come first. */
const FLOOR = 0.02;
const OF_TIME: readonly Meaning[] = ['date', 'time', 'year', 'month', 'day', 'age', 'duration'];

/** For a target field without a role, as all of a custom model's are: like meanings, and types. */
export function scoreSlot(
  column: Column,
  { subjects }: TableReading,
  field: TargetField,
  phrase: Phrase,
): Scored {
  const own = { reading: column.reading, subjects };
  const described = { reading: column.described, subjects };
  const explained = { ...phrase, reading: readName(field.description ?? '') };
  const byName = similarity(own, phrase);
  const byDescription =
    DESCRIBED *
    Math.max(
      similarity(described, phrase),
      similarity(own, explained),
      similarity(described, explained),
    );
  const score = 0.97 * Math.max(byName, byDescription, FLOOR) * typeFit(column, field);
  if (Math.max(byName, byDescription) <= FLOOR) return { score, reason: 'nothing speaks for it' };
  return { score, reason: byName >= byDescription ? 'names of like meaning' : 'like descriptions' };
}

function typeFit({ stores, content }: Column, field: TargetField): number {
  const { kind } = parseFieldType(field.type);
  const wantsDate = kind === 'date' || kind === 'datetime';
  const isNamedAsDate = hasAny(readName(field.name), OF_TIME);
  if (content === 'date') return wantsDate || isNamedAsDate ? 1 : 0.55;
  if (stores === 'unknown') return wantsDate ? 0.95 : 1;
  if (wantsDate) return 0.6;
  return stores === 'words' && kind !== 'text' ? 0.85 : 1;
}
