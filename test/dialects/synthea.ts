import { join } from 'node:path';
import { expect } from 'vitest';
import { openSpec } from '../../host/spec/open-spec.ts';
import { filesIn } from '../files-in.ts';
import {
  createTables,
  type Database,
  expectRows,
  loadOnDuckDb,
  runExported,
  vocabularyType,
} from './same-rows.ts';

const PARAMETERS = { released: '2026-01-01' };
const loaded = new Map();

/** As Synthea's own table definitions have them. Codes and ids stay text. */
function sourceType(column: string) {
  if (/^(BIRTH|DEATH)DATE$/i.test(column)) return 'date';
  if (/^DISPENSES$/i.test(column)) return 'integer';
  return /COST$|^PAYER_COVERAGE$/i.test(column) ? 'decimal(12, 2)' : undefined;
}

/** The example's script gives in the database the rows and ids that DuckDB gives from the files. */
export async function expectSameSynthea(database: Database, folder: string) {
  const project = await openSpec('examples/synthea/spec.yaml');
  const [source, vocabulary] = [join(folder, 'csv'), join(folder, 'vocabulary')];
  if (!loaded.has(folder)) {
    loaded.set(folder, await loadOnDuckDb(project, source, vocabulary, PARAMETERS));
  }
  const tables = loaded.get(folder).filter(({ name }) => name !== '_warren_rejects');
  expect(tables.filter(({ expected }) => expected.length > 0).length).toBeGreaterThan(15);

  const files = filesIn(source, (name) => project.spec.source.some((it) => it.name === name));
  const concepts = filesIn(vocabulary, (name) => !/class|domain|synonym|^relat/i.test(name));
  const header = (name) => files[name].slice(0, files[name].indexOf('\n')).toLowerCase();
  const absent = project.spec.source.flatMap(({ name, fields }) => {
    if (!files[name]) return name;
    const present = header(name).trim().split(',');
    const lacked = fields.filter((field) => !present.includes(field.name.toLowerCase()));
    return lacked.map((field) => `${name}.${field.name}`);
  });
  const hasAncestors = Object.keys(concepts).some((name) => /ancestor/i.test(name));
  // PostgreSQL's script finds out for itself what the source lacks.
  const without = [
    ...(database.dialect === 'postgresql' ? [] : absent),
    ...(hasAncestors ? [] : ['vocabulary.concept_ancestor']),
  ];

  await database.renew();
  await createTables(database, files, sourceType);
  await createTables(database, concepts, vocabularyType);
  await runExported(database, project, { parameters: PARAMETERS, without });
  await expectRows(database, tables);
}
