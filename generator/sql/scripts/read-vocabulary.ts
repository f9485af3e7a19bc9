import { findByName } from '../../../spec/names/find-by-name.ts';
import { builtInTarget } from '../../../spec/target/built-in-targets.ts';
import { DATETIME, type FieldType, parseFieldType } from '../../../spec/target/field-type.ts';
import type { TargetTable } from '../../../spec/target/target-model.ts';
import type { Query, Scalar, Select } from '../../plan/tree/nodes.ts';
import { call, column, conversion } from '../../plan/tree/scalars.ts';
import { columnNamesIn, tablesOf } from '../../plan/tree/walk.ts';
import { type Printer, printTableName } from '../printer.ts';
import { type Places, schemaPath } from './places.ts';
import { readsFiles } from './read-source.ts';
import type { Steps } from './script.ts';

/** Each table of the vocabulary that the queries read. Blanks are null, and case counts. */
export function readVocabulary(queries: readonly Query[], printer: Printer, places: Places): Steps {
  const { dialect } = printer;
  const reading = queries.map((query) => ({
    query,
    tables: tablesOf(query).filter(({ area }) => area === 'vocabulary'),
  }));
  const steps = (builtInTarget('cdm-5.4')?.tables ?? []).flatMap(({ name, fields }) => {
    const readers = reading.filter(({ tables }) => findByName(tables, name));
    if (readers.length === 0) return [];
    const used = new Set(readers.flatMap(({ query }) => columnNamesIn(query)));
    const read = fields.filter((field, index) => index === 0 || used.has(field.name));
    return readTable({ name, fields: read }, printer, places);
  });
  if (steps.length === 0) return [];
  const before = readsFiles(dialect, places.vocabularySchema) && dialect.beforeVocabularyFiles;
  return [{ kind: 'create-area', area: 'vocabulary' }, ...(before ? [before] : []), ...steps];
}

function readTable(
  { name, fields }: TargetTable,
  printer: Printer,
  { vocabularySchema }: Places,
): Steps {
  const { dialect } = printer;
  const table = { area: 'vocabulary', name } as const;
  const rowsFrom = (foreign: string, isText: boolean): Select => ({
    kind: 'select',
    columns: fields.map((field) => ({
      name: field.name,
      value: cleaned(column(field.name), parseFieldType(field.type), isText),
    })),
    from: { foreign, as: '_given' },
  });
  if (dialect.fileRows && readsFiles(dialect, vocabularySchema)) {
    const file = `${name.toUpperCase()}.csv`;
    const query = rowsFrom(dialect.fileRows(file, 'vocabulary'), true);
    const guard = dialect.refuseLostRows?.(file, 'vocabulary', printTableName(table, printer));
    return [{ kind: 'store', table, query }, ...(guard ?? [])];
  }
  const path = [...schemaPath(vocabularySchema, dialect), dialect.folded(name)];
  return [{ kind: 'view', table, query: rowsFrom(path.map(dialect.quoted).join('.'), false) }];
}

function cleaned(value: Scalar, to: FieldType, isText: boolean): Scalar {
  if (to.kind === 'text') return call('trimmed', isText ? value : call('as text', value));
  if (!isText) return value;
  if (to.kind !== 'date') return conversion(value, 'text', to);
  const datetime = conversion(value, 'text', DATETIME);
  return conversion(datetime, 'datetime', to);
}
