import * as z from 'zod';
import {
  CHANGE_SIGNS,
  DELETED_POLICIES,
  type Incremental,
  LONGEST_LOOK_BACK,
  VOIDED_POLICIES,
} from '../../incremental/incremental.ts';
import { oneOrMore, scalar, scalars, textIfAny, texts } from '../../yaml/file-parts.ts';

export const incrementalFile = z.strictObject({
  by: z.enum(CHANGE_SIGNS).describe('Audit columns, a version number, or comparing keys.'),
  columns: scalars.optional().describe('The audit columns, or the version.'),
  per: scalars.optional().describe('What changes as a whole. The default is the key.'),
  voidedWhen: scalar.optional().describe('The condition that marks a row as voided.'),
  voided: z.enum(VOIDED_POLICIES).optional().describe('What becomes of a voided row.'),
  deleted: z.enum(DELETED_POLICIES).optional().describe('For a row that the source has lost.'),
  lookBack: z
    .int()
    .min(1)
    .max(LONGEST_LOOK_BACK)
    .optional()
    .describe('How many of the latest rows are read again.'),
});

type IncrementalFile = z.infer<typeof incrementalFile>;

export function incrementalFromFile(file: IncrementalFile): Incremental {
  return {
    ...file,
    columns: texts(file.columns),
    per: texts(file.per),
    voidedWhen: textIfAny(file.voidedWhen),
  };
}

export function incrementalToFile(incremental: Incremental): IncrementalFile {
  const { by, columns, per, voidedWhen, voided, deleted, lookBack } = incremental;
  return {
    by,
    columns: oneOrMore(columns),
    per: oneOrMore(per),
    voidedWhen,
    voided,
    deleted,
    lookBack,
  };
}
