import { type Since, sinceSql } from '../../engines/since.ts';
import type { Plan } from '../../generator/plan/plan.ts';
import { printJoinIndexes } from '../../generator/sql/print-statement.ts';
import type { TargetTable } from '../../spec/target/target-model.ts';
import type { KeptTable } from '../checks/run-checks.ts';
import { FILL_FAILED_REJECTS } from '../failed-rejects.ts';
import type { MatchedSource } from '../source/match-sources.ts';
import type { TextRead, TextTable } from '../source/text-source.ts';
import { areKnown, filterInSource } from '../source/watermark.ts';
import type { Link } from './exchange.ts';
import type { Neighbours } from './neighbours.ts';
import { linkVocabulary, uploadVocabulary } from './server-vocabulary.ts';
import type { Build } from './transfer.ts';

/** Builds the load beside its source, so that no patient's row leaves the server. */
export async function buildInDatabase(link: Link, plan: Plan, near: Neighbours): Promise<Build> {
  const { connection, session } = link;
  for (const statement of session.printer.dialect.preamble) await connection.run(statement);
  await session.run(plan.prepare);
  return {
    workplace: {
      session,
      note: 'The load ran inside the database.',
      async bringSource(matched, watermark): Promise<TextRead> {
        const found = watermark && (await filterInSource(matched, watermark));
        const filter = watermark && found && areKnown(found.skipped, watermark) ? found : undefined;
        await copySource(link, matched, near.source?.schema ?? '', filter?.since);
        return { notes: matched.table?.notes ?? [], skipped: filter?.skipped };
      },
      bringVocabulary: (vocabulary, table, onImporting) =>
        near.vocabulary?.isReadable && vocabulary.source
          ? linkVocabulary(link, vocabulary.source, near.vocabulary.schema, table)
          : uploadVocabulary(link, vocabulary, table, onImporting),
      // The login's rights are the limit.
      confine: async () => {},
    },
    async sendAhead({ changes }): Promise<void> {
      for (const index of printJoinIndexes(changes, session.printer)) await connection.run(index);
    },
    changer: (into) => into.change,
    writeRejects: (into) => into.run([FILL_FAILED_REJECTS]),
  };
}

/** By way of a view, so that each field has the text that a scan or a transfer would give it. */
async function copySource(
  { connection, session }: Link,
  { source, table, columns }: MatchedSource,
  schema: string,
  since: Since | undefined,
): Promise<void> {
  const { quoted } = session.printer.dialect;
  const fields = [...source.columns].flatMap(([field, column], place) => {
    const stored = table?.columns?.[columns.get(column) ?? -1];
    return stored ? { field, name: `c${place}`, text: connection.textOf(stored) } : [];
  });
  const view = `${session.printer.areas.source.prefix}text`;
  if (table) {
    const list = fields.map(({ name, text }) => `${text} as ${name}`).join(', ') || '1 as one';
    const where = since ? ` where ${sinceSql(since, ({ name }) => quoted(name)) ?? 'true'}` : '';
    await connection.run(`drop view if exists ${quoted(connection.schema)}.${quoted(view)}`);
    await connection.run(`create view ${quoted(connection.schema)}.${quoted(view)} as
      select ${list} from ${quoted(schema)}.${quoted(table.name)}${where}`);
  }
  const from = {
    path: table ? [connection.schema, view] : [],
    columns: new Map(fields.map(({ field, name }) => [field, name])),
  };
  await session.run([{ kind: 'import', source, from }]);
}

export function keptInDatabase({ name, fields }: TargetTable, held: TextTable): KeptTable {
  const columns = fields.map((field) => field.name).filter((field) => held.fields.includes(field));
  return { table: { area: 'target', name }, columns };
}
