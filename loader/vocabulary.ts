import { quoteIdentifier } from '../engines/dialects/quote.ts';
import type { DuckDb } from '../engines/duckdb/duckdb.ts';
import { importVocabularyTable } from '../engines/vocabulary/import-table.ts';
import { vocabularyRows } from '../engines/vocabulary/read-vocabulary-file.ts';
import { VOCABULARY_TABLES } from '../engines/vocabulary/vocabulary-tables.ts';
import type { Plan } from '../generator/plan/plan.ts';
import type { Statement } from '../generator/plan/tree/nodes.ts';
import { tablesOf } from '../generator/plan/tree/walk.ts';
import { Failure } from '../spec/failure.ts';
import { optionPhrase } from '../spec/load-options.ts';
import { candidatesFor } from './source/match-sources.ts';
import type { TextSource } from './source/text-source.ts';

/** The OMOP vocabulary of a run, wherever it lies. */
export interface Vocabulary {
  /** Those that it has, in lower case. */
  readonly tables: ReadonlySet<string>;
  /** Where its tables are not a download's files. */
  readonly source?: TextSource;
  /** Those that `provide` reads, so that a confined DuckDB can be allowed them. */
  readonly folders: readonly string[];
  /** Differs whenever the table's content may. Undefined where that cannot be known. */
  version(table: string): Promise<string | undefined>;
  /** Makes the table readable in `db` as `into`, given as SQL, with the CDM's columns and types. */
  provide(db: DuckDb, table: string, into: string, onImporting?: () => void): Promise<void>;
}

/** A schema in a database, or files of a format other than Athena's. Each run reads them anew. */
export function vocabularyIn(source: TextSource): Vocabulary {
  const nameOf = (table: string): string | undefined => candidatesFor(table, source.tables)[0];
  if (!nameOf('concept')) {
    throw new Failure(
      `${source.shown} has no table concept. Give the schema or the files of an OMOP vocabulary.`,
    );
  }
  return {
    tables: new Set(VOCABULARY_TABLES.filter(nameOf)),
    source,
    folders: source.folders,
    version: async () => undefined,
    async provide(db, table, into): Promise<void> {
      const { name, fields, read } = await source.open(nameOf(table) ?? table);
      const place = `The vocabulary's table ${quoteIdentifier(name)}`;
      await read(db, { fields: [...fields.keys()] }, (relation) =>
        importVocabularyTable(db, { table, into }, vocabularyRows(place, fields, relation)),
      );
    },
  };
}

/** The tables of the vocabulary that these statements read. */
export function vocabularyTablesOf(statements: readonly Statement[]): string[] {
  const all = statements.flatMap((each) => ('query' in each ? each.query : []));
  const tables = all.flatMap(tablesOf).filter(({ area }) => area === 'vocabulary');
  return [...new Set(tables.map(({ name }) => name))];
}

export function lookupsOf({ tables }: Plan): string[] {
  return vocabularyTablesOf(tables.flatMap(({ build }) => build));
}

/** Fails, before anything is written, if one of the wanted tables is missing. */
export function requireVocabulary(
  vocabulary: Vocabulary | undefined,
  wanted: readonly string[],
): void {
  const missing = wanted.filter((table) => !vocabulary?.tables.has(table)).join(', ');
  if (!missing) return;
  throw new Failure(
    vocabulary
      ? `The spec reads ${missing}, which the vocabulary lacks. Give a fuller download.`
      : `The spec reads the vocabulary (${missing}). Give an Athena download or a database ` +
          `schema with ${optionPhrase('vocabulary')}.`,
  );
}
