import { createHash, randomUUID } from 'node:crypto';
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
  const valueFor = (column: VocabularyColumn): string => {
    const stored = findByName(
      fields.map((field) => ({ name: field })),
      column.name,
    );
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
  const { db, connection, session } = link;
  const { quoted } = session.printer.dialect;
  const version = await vocabulary.version(table);
  const stamp = createHash('sha256')
    .update(version ?? randomUUID())
    .digest('hex')
    .slice(0, 12);
  const family = `${PREFIXES.cache}${table} `;
  const cached = (await connection.tables()).filter(({ name }) => name.startsWith(family));
  const staged: TableName = { area: 'stage', name: `${table} ${stamp}` };
  const name = version ? family + stamp : PREFIXES.stage + staged.name;

  if (!cached.some((each) => each.name === name)) {
    if (version) onImporting();
    const local = quoteIdentifier(`vocabulary ${table}`);
    await vocabulary.provide(db, table, local);
    const columns = vocabularyColumns(table);
    const unbounded = columns.map(
      ({ name, type }): ColumnDefinition => ({
        name,
        type: type.kind === 'text' ? { kind: 'text' } : type,
      }),
    );
    await session.run([
      { kind: 'create-table', table: staged, columns: unbounded, ifExists: 'replace' },
    ]);
    await send(link, { sql: `from ${local}` }, staged, unbounded);
    const { analyze, rename } = session.printer.dialect.commands;
    const stagedSql = printTableName(staged, session.printer);
    for (const column of columns.filter(
      (it) => it.isNeeded && /(concept_id(_1)?|code)$/.test(it.name),
    )) {
      const index = {
        name: `_warren_${stamp}_${column.name}`,
        table: staged,
        columns: unbounded.filter((it) => it.name === column.name),
      };
      await session.run([{ kind: 'index', ...index }]);
    }
    if (analyze) await connection.run(analyze(stagedSql));
    // It gets its name only once it is whole.
    const names = { name: quoted(name), table: `${quoted(connection.schema)}.${quoted(name)}` };
    for (const command of version ? rename(stagedSql, names) : []) await connection.run(command);
  }
  for (const outdated of cached.filter((each) => each.name !== name)) {
    await connection.run(`drop table ${quoted(connection.schema)}.${quoted(outdated.name)}`);
  }
  await createView(link, table, '*', [connection.schema, name]);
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
