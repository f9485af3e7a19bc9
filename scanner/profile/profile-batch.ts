import { findIdentifier } from '../../spec/disclosure/identifiers/find-identifier.ts';
import type { Identifier } from '../../spec/disclosure/identifiers/identifier.ts';
import type { FieldContent } from '../../spec/disclosure/measurement.ts';
import { type DisclosurePolicy, judgeField } from '../../spec/disclosure/policy.ts';
import { groupsByKey } from '../../spec/group-by.ts';
import { isAmbiguous } from '../../spec/profile/ambiguous-format.ts';
import { findSketches } from '../relationships/sketches.ts';
import type { Batch } from './batch.ts';
import { findShapes, findWords } from './shapes-and-words.ts';
import { findSharedValues } from './shared-values.ts';
import { findDistributions } from './statistics/distribution.ts';
import { type Tally, tallyValues } from './tally.ts';
import { findTypes } from './types/field-types.ts';
import { type FieldType, guessReading } from './types/infer-type.ts';
import type { Reading } from './types/readings.ts';
import { settleNumbers } from './types/settle-numbers.ts';

export interface BatchField {
  readonly field: number;
  readonly table: string;
  readonly name: string;
  /** From its first rows: trimmed, and not empty. */
  readonly firstValues: readonly string[];
  readonly isCommaSeparated: boolean;
  readonly counts: 'people' | 'records' | 'rows';
  /** The field is what they are counted by, so each of its values has only one. */
  readonly isKey: boolean;
}

interface ProfileOptions {
  readonly policy: DisclosurePolicy;
  readonly hasStatistics: boolean;
  /** Also measures what the policy has no use for, so that fields can be withheld or revealed later. */
  readonly isForPreview: boolean;
  /** Whether there are other tables, with whose values those of keys can be compared. */
  readonly sketchesKeys?: boolean;
}

interface JudgedField extends BatchField {
  readonly tally: Tally;
  readonly type: FieldType;
  readonly identifier?: Identifier;
}

/** The content of each field by its number. The fields of a table without rows have none. */
export async function profileBatch(
  batch: Batch,
  fields: readonly BatchField[],
  { policy, hasStatistics, isForPreview, sketchesKeys }: ProfileOptions,
): Promise<Map<number, FieldContent>> {
  const limit = policy.maxValues;
  const guesses = new Map<number, Reading>();
  for (const { field, firstValues } of fields) {
    const guess = guessReading(firstValues);
    if (guess) guesses.set(field, guess);
  }
  const tallies = await tallyValues(batch, { fields: numbersOf(fields), guesses, limit });
  const types = settleByTable(fields, await findTypes(batch, tallies));
  const judged = fields.flatMap((field): JudgedField[] => {
    const [tally, type] = [tallies.get(field.field), types.get(field.field)];
    return tally && type
      ? [{ ...field, tally, type, identifier: identify(field, tally, type) }]
      : [];
  });

  const listing = (list: 'nothing' | 'values' | 'words'): JudgedField[] =>
    judged.filter((field) => isForPreview || judgeField(policy, field.table, field).list === list);
  const countingRows = new Set(numbersOf(fields.filter(({ counts }) => counts === 'rows')));

  const values = await findSharedValues(batch, {
    fields: listing('values').flatMap(({ isKey, tally }) =>
      isKey && batch.threshold > 1 ? [] : tally,
    ),
    countingRows,
    limit,
  });
  const texts = listing('words').filter(({ identifier }) => identifier?.kind === 'free text');
  const words = await findWords(batch, numbersOf(texts), limit);
  const withheld = listing('nothing').map(({ tally }) => tally);
  const shapes = await findShapes(batch, withheld);
  const figures = hasStatistics ? listing('values').filter(hasFigures) : [];
  const listedIn = (field: number): string[] =>
    values.get(field)?.common.map(({ value }) => value) ?? [];
  const distributions = await findDistributions(
    batch,
    new Map(figures.map(({ field, type }) => [field, { ...type, listed: listedIn(field) }])),
  );
  const sketches = await findSketches(
    batch,
    sketchesKeys ? judged.map((field) => ({ ...field, type: field.type.type })) : [],
  );

  return new Map(
    judged.map(({ field, tally: { distinct, maxLength, emptyRows }, type, identifier }) => [
      field,
      {
        ...type,
        maxLength,
        emptyRows,
        identifier,
        values: values.get(field) ?? { distinct, rare: distinct, common: [] },
        words: words.get(field),
        shapes: shapes.get(field),
        distribution: distributions.get(field),
        sketch: sketches.get(field),
      },
    ]),
  );
}

function settleByTable(
  fields: readonly BatchField[],
  types: ReadonlyMap<number, FieldType>,
): Map<number, FieldType> {
  const settled = [...groupsByKey(fields, ({ table }) => table).values()].flatMap((own) => {
    const found = own.map(({ field }): FieldType => types.get(field) ?? { type: 'EMPTY' });
    return settleNumbers(found, own[0]?.isCommaSeparated ?? true).map(
      (type, at) => [own[at]?.field ?? -1, type] as const,
    );
  });
  return new Map(settled);
}

function identify(field: BatchField, tally: Tally, { type }: FieldType): Identifier | undefined {
  const found = findIdentifier({
    table: field.table,
    name: field.name,
    type,
    examples: tally.examples,
    uniqueness: tally.filledDistinct / (tally.filledRows || 1),
    countsPeople: field.counts === 'people',
  });
  if (found || !field.isKey) return found;
  const kind = field.counts === 'people' ? 'person number' : 'record number';
  return { kind, judgedBy: 'use as the person key' };
}

/** Not where the format is ambiguous, nor where a double would lose digits. */
function hasFigures({ type: { type, format }, tally }: JudgedField): boolean {
  const isFigure =
    ['REAL', 'DATE', 'DATETIME'].includes(type) || (type === 'INT' && tally.maxLength < 16);
  return isFigure && !isAmbiguous(format);
}

function numbersOf(fields: readonly { field: number }[]): number[] {
  return fields.map(({ field }) => field);
}
