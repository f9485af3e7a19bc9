import * as z from 'zod';
import { PRESET_NAMES } from '../../relations/relation.ts';
import { modelFileSchema } from '../../target/yaml/model-file.ts';
import { byAnyText, prose, scalar, scalars } from '../../yaml/file-parts.ts';
import { CONCEPT_ROLES, REFERENCE_POLICIES } from '../spec.ts';
import { FORMAT_VERSION } from './format-version.ts';
import { incrementalFile } from './incremental-file.ts';
import { jsonSourceFile } from './json-source-file.ts';
import { parameters, relation, steps } from './relation-file.ts';

// The stored format. It has short forms for people who edit by hand; `fromFile` removes them.

const literal = scalar.nullable();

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
  values: byAnyText(literal).optional().describe('Source values and what they become.'),
  else: literal.optional().describe('What a value becomes that `values` does not list.'),
  references: scalar.optional().describe('The target table whose natural key the source holds.'),
  at: scalar.optional().describe('The time whose version of a dimension’s member is meant.'),
  vocabulary: scalars.optional().describe('The vocabulary of the code, or several to try in turn.'),
  vocabularyFrom: scalar.optional().describe('An expression that gives each row’s vocabulary.'),
  usagi: scalar.optional().describe('The path of a Usagi file that maps the codes.'),
  sourceToConceptMap: z
    .union([z.string(), z.literal(true)])
    .optional()
    .describe('The path of such a file, or true for the vocabulary’s own table.'),
  concept: z.enum(CONCEPT_ROLES).optional().describe('Which concept. The default is standard.'),
  domain: scalar.optional().describe('The domain that the concept must have.'),
  label: scalar.optional().describe('An expression that describes the code, for Usagi.'),
  several: z.enum(['rows', 'lowest']).optional().describe('For a code with several concepts.'),
  missing: z.enum(REFERENCE_POLICIES).optional().describe('For a key or a code that is not found.'),
  ...notes,
});

const mapping = z.strictObject({
  id: scalar.optional().describe('Tells apart several mappings of one pair of tables.'),
  preset: z.enum(PRESET_NAMES).optional().describe('Gives the steps, key and fields of a table.'),
  from: scalar.optional().describe('A source table or a relation. Without it, there is one row.'),
  to: scalar.optional().describe('The target table. Only a preset goes without it.'),
  fallback: scalar.optional().describe('Where a stem row goes whose concept names no table.'),
  steps,
  person: scalar.optional().describe('For a preset: the person’s natural key.'),
  start: scalar.optional().describe('For a preset: when a row starts.'),
  end: scalar.optional().describe('For a preset: when a row ends.'),
  per: scalars.optional().describe('For a preset: what else must be equal in rows that merge.'),
  gap: scalar.optional().describe('For a preset: the most days between rows that merge.'),
  json: scalar.optional().describe('For raw_json: the field with the text. The default is json.'),
  entity: scalar.optional().describe('For raw_json: the path of an entity’s id, such as $._id.'),
  version: scalar.optional().describe('For raw_json: the path of its version: $.serverVersion.'),
  key: scalars
    .optional()
    .describe('The natural key behind the target’s id: an expression, or a list of them.'),
  where: scalar.optional().describe('The condition that a row must meet to be loaded.'),
  incremental: incrementalFile
    .optional()
    .describe('Keeps the table’s rows, and loads what changed.'),
  ...notes,
  fields: byAnyText(z.union([scalar, longField]))
    .nullish()
    .describe('By target field: a source field, a number, an expression, or the long form.'),
});

const sourceTable = z.strictObject({
  name: scalar,
  description: prose,
  comment: prose,
  stem: z.boolean().optional().describe('Marks the source side of the stem table.'),
  optional: z.boolean().optional().describe('A source may lack it. It then has no rows.'),
  json: jsonSourceFile.optional().describe('Each entity’s text is a row, in the field json.'),
  fields: z
    .array(
      z.strictObject({
        name: scalar,
        type: prose,
        format: prose.describe('A date pattern such as DD/MM/YYYY, or `decimal comma`.'),
        optional: z.boolean().optional().describe('A source may lack it. It is then empty.'),
        description: prose,
        comment: prose,
        labels: byAnyText(scalar).optional().describe('What the field’s codes mean.'),
      }),
    )
    .optional(),
});

const targetNote = z.strictObject({
  name: scalar,
  comment: prose,
  fieldOrder: z.array(scalar).optional(),
  fields: z.array(z.strictObject({ name: scalar, comment: prose })).optional(),
});

export const specFileSchema = z
  .strictObject({
    version: z.literal(FORMAT_VERSION),
    title: prose,
    report: scalar
      .optional()
      .describe(
        'The scan report’s path, from the folder of this file. One outside it ends in #sha256=….',
      ),
    target: z
      .union([z.string(), modelFileSchema])
      .describe('A built-in model such as cdm-5.4, or a model.'),
    vocabulary: scalar
      .optional()
      .describe('The vocabulary’s path, in or below the folder of this file.'),
    optionalVocabulary: z.boolean().optional().describe('Without one, a run gives concept 0.'),
    parameters: parameters.nullish().describe('Values of a run, named as $name in expressions.'),
    relations: z.array(relation).nullish().describe('Named rows that mappings and joins can read.'),
    mappings: z.array(mapping).nullish(),
    targetOrder: z.array(scalar).optional().describe('Target tables that are shown first.'),
    targetNotes: z.array(targetNote).optional().describe('Comments on the target, and its order.'),
    hidden: z
      .strictObject({ source: z.array(scalar).optional(), target: z.array(scalar).optional() })
      .optional()
      .describe('Tables that the canvas does not show.'),
    dismissed: z.array(scalar).optional().describe('Suggestions that are not made again.'),
    source: z.array(sourceTable).optional().describe('The source’s structure, without values.'),
    formerSource: z.array(sourceTable).optional().describe('Notes on what a newer scan lacks.'),
  })
  .meta({ title: 'Warren mapping spec' });

export type SpecFile = z.infer<typeof specFileSchema>;
export type MappingFile = z.infer<typeof mapping>;
export type FieldFile = z.infer<typeof longField>;
export type NotesFile = Pick<FieldFile, 'logic' | 'comment' | 'completed'>;
export type SourceTableFile = z.infer<typeof sourceTable>;

/** The published JSON Schema, for editors. */
export function specJsonSchema(): object {
  return z.toJSONSchema(specFileSchema, { target: 'draft-7' });
}
