import * as z from 'zod';
import type { FileKind } from '../yaml/file-issues.ts';
import { byAnyText, type Scalar, scalar } from '../yaml/file-parts.ts';

export const CASES_VERSION = 1;

const cell = scalar.nullable();
const row = byAnyText(cell);

/** A field's value, or `{ table: pattern }` for the id of a row of that table. */
export interface PatternFile {
  [field: string]: Scalar | null | { [table: string]: PatternFile };
}

const pattern: z.ZodType<PatternFile> = z.lazy(() =>
  byAnyText(z.union([cell, byAnyText(pattern)])),
);

function oneOrMore<Item>(item: z.ZodType<Item>): z.ZodType<Item | Item[]> {
  return z.union([z.array(item), item]);
}

const count = z.union([scalar, z.strictObject({ rows: scalar, where: pattern.optional() })]);

const run = z.strictObject({
  given: byAnyText(oneOrMore(row)),
  expect: byAnyText(oneOrMore(pattern)).optional(),
  expectNo: byAnyText(oneOrMore(pattern)).optional(),
  expectCount: byAnyText(oneOrMore(count)).optional(),
  expectRejected: z.union([z.string(), z.number()]).optional(),
});

const testCase = z.strictObject({
  name: scalar,
  pending: scalar.optional(),
  ...run.shape,
  later: z.array(run.partial()).optional(),
});

export const caseFileSchema = z.strictObject({
  version: z.literal(CASES_VERSION),
  vocabulary: z.string().optional(),
  defaults: byAnyText(row).optional(),
  parameters: byAnyText(scalar).optional(),
  cases: z.array(testCase),
});

export type CasesAsWritten = z.infer<typeof caseFileSchema>;
export type CaseAsWritten = z.infer<typeof testCase>;
export type RunAsWritten = Partial<z.infer<typeof run>>;
export type RowFile = z.infer<typeof row>;

export const CASE_FILE: FileKind = {
  notOne: 'This is not a file of test cases. Start one with `warren test SPEC --init`.',
  otherVersion: `This Warren reads test cases with "version: ${CASES_VERSION}". Write that, or update Warren if a newer one wrote them.`,
  commonKeys: [
    ...Object.keys(caseFileSchema.shape),
    ...Object.keys(testCase.shape),
    'rows',
    'where',
  ],
};
