import { hash, randomUUID } from 'node:crypto';
import { quoteIdentifier } from '../../engines/dialects/quote.ts';
import { vocabularyRows } from '../../engines/vocabulary/read-vocabulary-file.ts';
import {
  isFlag,
  type VocabularyColumn,
  vocabularyColumns,
} from '../../engines/vocabulary/vocabulary-tables.ts';
import type { ColumnDefinition, TableName } from '../../generator/plan/tree/nodes.ts';
import { printTableName } from '../../generator/sql/printer.ts';
import { findByName } from '../../spec/names/find-by-name.ts';
import { candidatesFor } from '../source/match-sources.ts';
import type { TextSource } from '../source/text-source.ts';
import type { Vocabulary } from '../vocabulary.ts';
import { type Link, send } from './exchange.ts';
import { PREFIXES } from './server-session.ts';

// How the vocabulary's tables appear to a load that runs inside the database: as views.

/** For a vocabulary in the same database. */
export async function linkVocabulary(
  link: Link,
  source: TextSource,
  schema: string,
  table: string,
): Promise<void> {
  const { dialect } = link.session.printer;
  const { name, fields } = await source.open(candidatesFor(table, source.tables)[0] ?? table);
  const present = vocabularyRows(`The vocabulary's table "${name}"`, fields, '');
  // A view forgets the collation of the session that made it.
  const collation = await link.connection.collation();
  const text = (value: string): string =>
    `${dialect.templates['as text'](value)} collate ${collation}`;
  const named = fields.map((field) => ({ name: field }));
  const valueFor = (column: VocabularyColumn): string => {
    const stored = findByName(named, column.name);
    if (column.isNeeded) present.column(column.name);
    if (!stored)
      return column.type.kind === 'text' ? text('null') : dialect.cast('null', column.type);
    const value = dialect.quoted(stored.name);
    if (isFlag(column)) return `nullif(nullif(trim(${text(value)}), ''), 'NA')`;
    return column.type.kind === 'text' ? text(value) : value;
  };
  const list = vocabularyColumns(table).map(
    (it) => `${valueFor(it)} as ${dialect.identifier(it.name)}`,
  );
  await createView(link, table, list.join(', '), [schema, name]);
}

/** A download's table stays in the target until the download changes. */
export async function uploadVocabulary(
  link: Link,
  vocabulary: Vocabulary,
  table: string,
  onImporting: () => void,
): Promise<void> {
  const { connection, session } = link;
  const { quoted, commands } = session.printer.dialect;
  const inSchema = (name: string): string => `${quoted(connection.schema)}.${quoted(name)}`;
  const version = await vocabulary.version(table);
  const stamp = hash('sha256', version ?? randomUUID()).slice(0, 12);
  const family = `${PREFIXES.cache}${table} `;
  const cached = (await connection.tables()).filter(({ name }) => name.startsWith(family));
  const staged: TableName = { area: 'stage', name: `${table} ${stamp}` };
  const name = version ? family + stamp : PREFIXES.stage + staged.name;

  if (!cached.some((each) => each.name === name)) {
    if (version) onImporting();
    await stageTable(link, vocabulary, { table, staged, stamp });
    // It gets its name only once it is whole.
    const from = printTableName(staged, session.printer);
    const to = { name: quoted(name), table: inSchema(name) };
    for (const command of version ? commands.rename(from, to) : []) await connection.run(command);
  }
  for (const outdated of cached.filter((each) => each.name !== name)) {
    await connection.run(`drop table ${inSchema(outdated.name)}`);
  }
  await createView(link, table, '*', [connection.schema, name]);
}

interface Upload {
  readonly table: string;
  readonly staged: TableName;
  /** Tells its indexes from those of an earlier download. */
  readonly stamp: string;
}

/** Sends the table to the server, and indexes the ids and codes by which it is looked up. */
async function stageTable(
  link: Link,
  vocabulary: Vocabulary,
  { table, staged, stamp }: Upload,
): Promise<void> {
  const { db, connection, session } = link;
  const local = quoteIdentifier(`vocabulary ${table}`);
  await vocabulary.provide(db, table, local);

  const declared = vocabularyColumns(table);
  const columns = declared.map(
    ({ name, type }): ColumnDefinition => ({
      name,
      type: type.kind === 'text' ? { kind: 'text' } : type,
    }),
  );
  await session.run([{ kind: 'create-table', table: staged, columns, ifExists: 'replace' }]);
  await send(link, { sql: `from ${local}` }, staged, columns);

  for (const [at, column] of columns.entries()) {
    if (!declared[at]?.isNeeded || !/(concept_id(_1)?|code)$/.test(column.name)) continue;
    const name = `_warren_${stamp}_${column.name}`;
    await session.run([{ kind: 'index', name, table: staged, columns: [column] }]);
  }
  const { analyze } = session.printer.dialect.commands;
  if (analyze) await connection.run(analyze(printTableName(staged, session.printer)));
}

function createView(
  { connection, session: { printer } }: Link,
  name: string,
  list: string,
  path: readonly string[],
): Promise<void> {
  const view = printTableName({ area: 'vocabulary', name }, printer);
  const from = path.map(printer.dialect.quoted).join('.');
  return connection.run(`create view ${view} as select ${list} from ${from}`);
}
