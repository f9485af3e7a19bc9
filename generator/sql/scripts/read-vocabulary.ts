import type { Dialect } from '../../../engines/dialects/dialect.ts';
import { builtInTarget } from '../../../spec/target/built-in-targets.ts';
import { DATETIME, type FieldType, parseFieldType } from '../../../spec/target/field-type.ts';
import type { Input, Query, Scalar, Statement } from '../../plan/tree/nodes.ts';
import { call, column, conversion } from '../../plan/tree/scalars.ts';
import { columnNamesIn, tablesOf } from '../../plan/tree/walk.ts';
import { type Places, schemaPath } from './places.ts';
import { readsFiles } from './read-source.ts';

/** Each table of the vocabulary that the queries read. Blanks are null, and case counts. */
export function readVocabulary(
  queries: readonly Query[],
  dialect: Dialect,
  { vocabularySchema }: Places,
): (Statement | string)[] {
  const fileRows = readsFiles(dialect, vocabularySchema) ? dialect.fileRows : undefined;
  const reading = queries.map((query) => ({
    query,
    tables: tablesOf(query).filter(({ area }) => area === 'vocabulary'),
  }));

  const views = (builtInTarget('cdm-5.4')?.tables ?? []).flatMap(
    ({ name, fields }): Statement[] => {
      const readers = reading.filter(({ tables }) => tables.some((table) => table.name === name));
      if (readers.length === 0) return [];
      const used = new Set(readers.flatMap(({ query }) => columnNamesIn(query)));
      const columns = fields
        .filter((field, index) => index === 0 || used.has(field.name))
        .map((field) => ({
          name: field.name,
          value: cleaned(column(field.name), parseFieldType(field.type), !!fileRows),
        }));
      const path = [...schemaPath(vocabularySchema, dialect), dialect.folded(name)];
      const from: Input = {
        foreign:
          fileRows?.(`${name.toUpperCase()}.csv`, 'vocabulary') ??
          path.map(dialect.quoted).join('.'),
        as: '_given',
      };
      const table = { area: 'vocabulary', name } as const;
      return [
        { kind: fileRows ? 'store' : 'view', table, query: { kind: 'select', columns, from } },
      ];
    },
  );
  if (views.length === 0) return [];
  const before = (fileRows && dialect.beforeVocabularyFiles) || [];
  return [{ kind: 'create-area', area: 'vocabulary' } as const, before, ...views].flat();
}

function cleaned(value: Scalar, to: FieldType, isText: boolean): Scalar {
  if (to.kind === 'text') return call('trimmed', isText ? value : call('as text', value));
  if (!isText) return value;
  if (to.kind !== 'date') return conversion(value, 'text', to);
  const datetime = conversion(value, 'text', DATETIME);
  return conversion(datetime, 'datetime', to);
}
