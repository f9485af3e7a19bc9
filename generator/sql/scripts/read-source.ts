import type { Dialect } from '../../../engines/dialects/dialect.ts';
import { leavesFolder } from '../../../spec/concepts/concept-lookup.ts';
import type { JsonSource } from '../../../spec/entities/json-source.ts';
import { Failure } from '../../../spec/failure.ts';
import type { SourceTable } from '../../../spec/mapping/spec.ts';
import { findByName, sameName } from '../../../spec/names/find-by-name.ts';
import { withoutByteOrderMark } from '../../../spec/profile/field-name.ts';
import { DATA_FILE_EXTENSION, withoutExtension } from '../../../spec/profile/table-name.ts';
import type { Plan, PlannedSource } from '../../plan/plan.ts';
import type { Statement } from '../../plan/tree/nodes.ts';
import { type Printer, printTableName } from '../printer.ts';
import { type Places, schemaPath } from './places.ts';
import type { Steps } from './script.ts';

export interface SourceOptions extends Places {
  /** As the spec declares them. */
  readonly tables: readonly SourceTable[];
  /** Whether the user said that the source lacks this table, or this field of it. */
  isAbsent(table: string, field?: string): boolean;
}

const FILE_NOTE =
  'The files must be UTF-8, with a header in the first line and the same fields in every line.\n' +
  '`warren run` reads others too. To load from tables, generate with --source-schema.';

/** Copies the fields that the load reads, as text. */
export function readSource(plan: Plan, printer: Printer, options: SourceOptions): Steps {
  const { dialect } = printer;
  const isFile = readsFiles(dialect, options.sourceSchema);
  if (!isFile) refuseOverwriting(plan, dialect, options);
  return [
    { kind: 'create-area', area: 'source', comment: isFile ? FILE_NOTE : undefined },
    ...(dialect.findSource ? [dialect.findSource.routine] : []),
    ...plan.sources.flatMap((source) => readTable(source, printer, options)),
  ];
}

export function readsFiles(dialect: Dialect, schema: string | undefined): boolean {
  return dialect.fileRows !== undefined && !schema?.trim();
}

function readTable(source: PlannedSource, printer: Printer, options: SourceOptions): Steps {
  const { dialect } = printer;
  const isFile = readsFiles(dialect, options.sourceSchema);
  const { name } = source;
  const declared = findByName(options.tables, name);
  const fields = [...source.columns.keys()].filter((field) => !options.isAbsent(name, field));
  const optional = fields.filter((field) => findByName(declared?.fields ?? [], field)?.optional);
  const path = options.isAbsent(name) ? [] : pathOf(name, dialect, options, declared?.json);
  const read = (path: string[], spell: (field: string) => string): Statement => {
    const columns = new Map(fields.map((field) => [field, spell(withoutByteOrderMark(field))]));
    return { kind: 'import', source, from: { path, columns, isFile } };
  };

  if (dialect.findSource && path.length > 0) {
    const isOptional = declared?.optional ?? false;
    const found = dialect.findSource.find({
      path,
      fields: fields.map(withoutByteOrderMark),
      optional: optional.map(withoutByteOrderMark),
      isOptional,
    });
    return [found.command, read(found.path, (field) => field)];
  }
  const mayLack = [...(declared?.optional ? [name] : []), ...optional.map((it) => `${name}.${it}`)];
  const comment =
    path.length > 0 && mayLack.length > 0
      ? `Optional, so generate with --without if the source lacks it: ${mayLack.join(', ')}`
      : undefined;
  // A table that stands for a file was most likely made without quotes around its names.
  const copy = { ...read(path, isFileName(name) ? dialect.folded : (field) => field), comment };
  const [file] = path;
  if (!isFile || !file) return [copy];
  const guard = dialect.refuseLostRows?.(file, 'source', printTableName(source.table, printer));
  return [copy, ...(guard ?? [])];
}

function isFileName(name: string): boolean {
  return withoutExtension(name) !== name;
}

function pathOf(
  name: string,
  dialect: Dialect,
  { sourceSchema }: Places,
  json?: JsonSource,
): string[] {
  if (readsFiles(dialect, sourceSchema)) {
    if (leavesFolder(name)) {
      throw new Failure(
        `${name} is outside the source's folder, where a spec may not read. Name a file in it.`,
      );
    }
    if (json) return [isFileName(name) ? name : `${name}.ndjson`];
    return [DATA_FILE_EXTENSION.test(name) ? name : `${withoutExtension(name)}.csv`];
  }
  const schema = schemaPath(sourceSchema, dialect);
  if (isFileName(name)) return [...schema, dialect.folded(withoutExtension(name))];
  // A scan of several schemas names each table with its own.
  const parts = name.split('.');
  return schema.length > 0 ? [...schema, ...parts.slice(-1)] : parts;
}

/** The script replaces its target tables, so none of them may be a source. */
function refuseOverwriting(plan: Plan, dialect: Dialect, options: SourceOptions): void {
  const target = schemaPath(options.targetSchema, dialect).at(-1);
  for (const { name } of plan.sources) {
    const [table = '', schema] = pathOf(name, dialect, options).reverse();
    const isApart = schema && target && !sameName(schema, target);
    if (isApart || !findByName(plan.tables, table)) continue;
    throw new Failure(
      `${table} is both a source and a target table, so the script could replace its own source. ` +
        'Name two different schemas with --source-schema and --target-schema.',
    );
  }
}
