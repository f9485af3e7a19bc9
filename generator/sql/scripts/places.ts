import type { Dialect } from '../../../engines/dialects/dialect.ts';
import { type Areas, IN_ONE_DATABASE, inOneSchema } from '../printer.ts';

/** Where a script finds its tables. Each is a schema's name, or with dots, the names that lead to it. */
export interface Places {
  readonly sourceSchema?: string;
  readonly vocabularySchema?: string;
  readonly targetSchema?: string;
}

/** Without a name, it is the connection's own schema. */
export function schemaPath(schema: string | undefined, { folded }: Dialect): string[] {
  const names = schema?.trim().match(/"[^"]+"|[^."]+/g) ?? [];
  return names.map((name) => (name.startsWith('"') ? name.slice(1, -1) : folded(name)));
}

/** The same places as `warren run` uses, so that the two can take turns on one target. */
export function scriptAreas({ targetSchema }: Places, dialect: Dialect): Areas {
  const schema = schemaPath(targetSchema, dialect);
  const shared = inOneSchema(schema, { schema, prefix: '_warren_vocabulary_' });
  if (!dialect.fileRows) return shared;
  // The file's own records are those of the tables in `main`.
  const isMain = (schema.at(-1) ?? 'main').toLowerCase() === 'main';
  return { ...IN_ONE_DATABASE, target: { schema }, ...(isMain ? {} : { records: shared.records }) };
}
