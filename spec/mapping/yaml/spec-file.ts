import * as z from 'zod';
import { FORMAT_VERSION } from './format-version.ts';

// The stored format. It has short forms for people who edit by hand; `fromFile` removes them.

/** YAML reads `2020` as a number and `true` as a boolean, also where they are names. */
const scalar = z.union([z.string(), z.number(), z.boolean()]).meta({ id: 'text' });
const literal = scalar.nullable();
/** A key with nothing after it is null in YAML. */
const prose = scalar.nullish();

const notes = {
  logic: prose.describe('How it is derived, in prose, for the documents.'),
  comment: prose,
  completed: z.boolean().optional(),
};

const arrow = z.strictObject({ field: scalar, ...notes });

const longField = z.strictObject({
  from: z
    .union([scalar, z.array(z.union([scalar, arrow]))])
    .optional()
    .describe('The source field, or a list of them. Notes beside a single name are its arrow’s.'),
  copy: z.literal(true).optional().describe('Copies the source field although it has logic.'),
  constant: literal.optional(),
  expression: scalar.optional(),
  values: z.record(z.string(), literal).optional().describe('Source values and what they become.'),
  else: literal.optional().describe('What a value becomes that `values` does not list.'),
  references: scalar.optional().describe('The target table whose natural key the source holds.'),
  ...notes,
});

const mapping = z.strictObject({
  id: scalar.optional().describe('Tells apart several mappings of one pair of tables.'),
  from: scalar.describe('The source table.'),
  to: scalar.describe('The target table.'),
  key: z
    .union([scalar, z.array(scalar)])
    .optional()
    .describe('The natural key behind the target’s id: an expression, or a list of them.'),
  where: scalar.optional().describe('The condition that a row must meet to be loaded.'),
  ...notes,
  fields: z
    .record(z.string(), z.union([scalar, longField]))
    .nullish()
    .describe('By target field: a source field, a number, an expression, or the long form.'),
});

const sourceTable = z.strictObject({
  name: scalar,
  description: prose,
  comment: prose,
  stem: z.boolean().optional().describe('Marks the source side of the stem table.'),
  fields: z.array(
    z.strictObject({
      name: scalar,
      type: prose,
      format: prose.describe('A date pattern such as DD/MM/YYYY, or `decimal comma`.'),
      description: prose,
      comment: prose,
      labels: z.record(z.string(), scalar).optional().describe('What the field’s codes mean.'),
    }),
  ),
});

const targetNote = z.strictObject({
  name: scalar,
  comment: prose,
  fieldOrder: z.array(scalar).optional(),
  fields: z.array(z.strictObject({ name: scalar, comment: prose })).optional(),
});

const targetField = z.strictObject({
  name: scalar,
  type: scalar,
  required: z.boolean().optional(),
  primaryKey: z.boolean().optional(),
  references: z.strictObject({ table: scalar, field: scalar }).optional(),
  domain: prose,
  description: prose,
});

const model = z.strictObject({
  name: scalar,
  tables: z.array(
    z.strictObject({ name: scalar, description: prose, fields: z.array(targetField) }),
  ),
});

export const specFileSchema = z
  .strictObject({
    version: z.literal(FORMAT_VERSION),
    title: prose,
    report: scalar.optional().describe('The scan report’s path, from the folder of this file.'),
    target: z.union([z.string(), model]).describe('A built-in model such as cdm-5.4, or a model.'),
    mappings: z.array(mapping).nullish(),
    targetOrder: z.array(scalar).optional().describe('Target tables that are shown first.'),
    targetNotes: z.array(targetNote).optional().describe('Comments on the target, and its order.'),
    hidden: z
      .strictObject({ source: z.array(scalar).optional(), target: z.array(scalar).optional() })
      .optional()
      .describe('Tables that the canvas does not show.'),
    source: z.array(sourceTable).optional().describe('The source’s structure, without values.'),
    formerSource: z.array(sourceTable).optional().describe('Notes on what a newer scan lacks.'),
  })
  .meta({ title: 'Warren mapping spec' });

export type Scalar = z.infer<typeof scalar>;
export type SpecFile = z.infer<typeof specFileSchema>;
export type MappingFile = z.infer<typeof mapping>;
export type FieldFile = z.infer<typeof longField>;
export type NotesFile = Pick<FieldFile, 'logic' | 'comment' | 'completed'>;
export type SourceTableFile = z.infer<typeof sourceTable>;
export type ModelFile = z.infer<typeof model>;

/** The published JSON Schema, for editors. */
export function specJsonSchema(): object {
  return z.toJSONSchema(specFileSchema, { target: 'draft-7' });
}
