import { quoteIdentifier, quoteLiteral } from '../../engines/dialects/quote.ts';
import { withLoadingDuckDb } from '../../engines/duckdb/for-loading.ts';
import { requireLogBeside } from '../../engines/duckdb/log-beside.ts';
import { safeFailure } from '../../engines/duckdb/safe-failure.ts';
import {
  findVocabularyFile,
  listDownload,
  type VocabularyFile,
} from '../../engines/vocabulary/download.ts';
import { importVocabularyTable } from '../../engines/vocabulary/import-table.ts';
import { readVocabularyFile } from '../../engines/vocabulary/read-vocabulary-file.ts';
import { storageOrder, VOCABULARY_TABLES } from '../../engines/vocabulary/vocabulary-tables.ts';
import type { Vocabulary } from '../../loader/vocabulary.ts';
import { Failure } from '../../spec/failure.ts';
import { CACHE, cachedFile, type Derived } from './cached-file.ts';

/** A database for each table, so that a load imports only those that it reads. */
const IMPORTED: Derived = {
  kind: 'table.duckdb',
  make: (file, path) =>
    withLoadingDuckDb(async (db) => {
      requireLogBeside(path, CACHE);
      await db.run(`attach ${quoteLiteral(path)} as cache (type duckdb)`);
      const { table } = file;
      const target = { table, into: 'cache.main.content', order: storageOrder(table) };
      await readVocabularyFile(db, file, (rows) => importVocabularyTable(db, target, rows));
      await db.run('detach cache');
    }).catch((error) => Promise.reject(safeFailure(error, `${file.path} could not be imported`))),
};

/** An Athena download or a subset of one, as a folder or a zip file. */
export async function downloadedVocabulary(path: string): Promise<Vocabulary> {
  const files = (await listDownload(path)).filter(({ table }) => VOCABULARY_TABLES.includes(table));
  const fileOf = (table: string): VocabularyFile => findVocabularyFile(files, table, path);
  fileOf('concept');
  return {
    tables: new Set(files.map(({ table }) => table)),
    folders: [CACHE],
    version: (table) => fileOf(table).version(),
    async provide(db, table, into, onImporting): Promise<void> {
      const cached = await cachedFile(fileOf(table), IMPORTED, onImporting);
      const alias = quoteIdentifier(`_vocabulary ${table}`);
      try {
        await db.run(`
          attach ${quoteLiteral(cached)} as ${alias} (type duckdb, read_only);
          create view ${into} as from ${alias}.main.content`);
      } catch (cause) {
        const remedy = 'Remove it, and the vocabulary is imported again.';
        throw new Failure(`The cached ${cached} cannot be opened. ${remedy}`, { cause });
      }
    },
  };
}
