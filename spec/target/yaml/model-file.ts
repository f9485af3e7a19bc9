import * as z from 'zod';
import { byAnyText, prose, scalar, scalars } from '../../yaml/file-parts.ts';
import {
  CALENDAR_GRAINS,
  FACT_TYPES,
  FIELD_ROLES,
  MEASURES,
  REFERENCE_CARDINALITIES,
  TABLE_KINDS,
} from '../target-model.ts';

// The stored format of a target model, inside a spec or as a file of its own.

/** YAML also has `True` and `TRUE`, whose spelling the reader keeps. */
const flag = z.preprocess(
  (given) =>
    typeof given === 'string' && /^(true|false)$/i.test(given) ? /^t/i.test(given) : given,
  z.boolean(),
);

const field = z.strictObject({
  name: scalar,
  type: scalar,
  required: flag.optional(),
  primaryKey: flag.optional(),
  references: z
    .union([scalar, z.strictObject({ table: scalar, field: scalar })])
    .optional()
    .describe('The table whose id it holds, or a table and a field.'),
  domain: prose,
  role: z.enum(FIELD_ROLES).optional().describe('What the field means to Warren.'),
  history: z.literal([1, 2, 3]).optional().describe('How a dimension keeps changes to it.'),
  previous: scalar.optional().describe('With history 3: the field that keeps the old value.'),
  cardinality: z.enum(REFERENCE_CARDINALITIES).optional().describe('Of a reference.'),
  view: scalar.optional().describe('The name of a view of the referenced table in this role.'),
  measure: z.enum(MEASURES).optional().describe('How its values add up.'),
  of: scalar.optional().describe('What a field of an aggregate or a cohort is made from.'),
  lag: z.array(scalar).length(2).optional().describe('The days between these two fields.'),
  part: scalar.optional().describe('Which part of the date a calendar’s field holds.'),
  description: prose,
});

const table = z.strictObject({
  name: scalar,
  kind: z.enum(TABLE_KINDS).optional().describe('Its part in a warehouse.'),
  type: z.enum(FACT_TYPES).optional().describe('Of a fact.'),
  description: prose,
  grain: scalars.optional().describe('The fields whose values no two rows share.'),
  time: scalar.optional().describe('The field that says when a fact happened.'),
  partition: scalar.optional().describe('The date field whose months divide the table.'),
  calendar: z.strictObject({ grain: z.enum(CALENDAR_GRAINS), from: scalar, to: scalar }).optional(),
  of: scalar.optional().describe('The table that an aggregate or a cohort is made from.'),
  where: scalar.optional().describe('The condition that a row of that table must meet.'),
  hierarchies: byAnyText(z.array(scalar))
    .optional()
    .describe('By name: fields from the coarsest to the finest, for a cube.'),
  fields: z.array(field),
});

export const modelFileSchema = z.strictObject({ name: scalar, tables: z.array(table) });

export type ModelFile = z.infer<typeof modelFileSchema>;
export type ModelTableFile = z.infer<typeof table>;
export type ModelFieldFile = z.infer<typeof field>;

/** The published JSON Schema of a model's own file, for editors. */
export function modelJsonSchema(): object {
  const titled = modelFileSchema.meta({ title: 'Warren target model' });
  return z.toJSONSchema(titled, { target: 'draft-7' });
}
