import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { quoteLiteral } from '../../engines/dialects/quote.ts';
import { withDuckDb } from '../../engines/duckdb/duckdb.ts';
import { withLoadingDuckDb } from '../../engines/duckdb/for-loading.ts';
import { PEAK_BYTES } from '../baselines/load-contenders.ts';
import { ATHENA_CONCEPTS, writeAthena } from '../inputs/athena.ts';
import { SYNTHEA_ROWS, writeSynthea } from '../inputs/synthea.ts';
import { prepareInput } from '../prepare-input.ts';
import type { Row } from '../row.ts';
import type { Suite } from '../suite.ts';
import { type Contender, warrenCommand } from '../time-processes.ts';
import { type Trial, timeTrials } from '../time-trials.ts';

const BASELINE = fileURLToPath(new URL('../baselines/omop.js', import.meta.url));
export const OMOP_SPEC = fileURLToPath(new URL('../inputs/synthea-spec.yaml', import.meta.url));
const TARGET_RATIO = 1.3;

export const omopSuite: Suite = {
  name: 'omop',
  async run(options): Promise<Row[]> {
    const folder = join(options.folder, 'omop');
    await prepareInput(folder, (unfinished) => writeOmopInputs(unfinished, 1));
    process.env.XDG_CACHE_HOME = join(folder, 'cache');

    console.error('Comparing the rows. The first run also imports the vocabulary.');
    const differing = await differingTables(folder);
    if (differing.length > 0) throw new Error(`The loads differ in ${differing.join(', ')}.`);

    const places = { '.duckdb': '.duckdb', 'a folder': '' };
    const trials = Object.entries(places).map(([place, ending]): Trial => {
      const { byHand, anyIds, warren } = omopContenders(folder, ending);
      return {
        feature: `OMOP load into ${place}`,
        input: '10 million rows, 6 million concepts',
        warren,
        against: [[byHand, TARGET_RATIO], [anyIds]],
        target: { peakBytes: PEAK_BYTES },
      };
    });
    return timeTrials(trials, options.runs);
  },
};

/** `scale` is 1 for the full size. The hand-written load gets the vocabulary imported as Warren's is. */
export async function writeOmopInputs(folder: string, scale: number): Promise<void> {
  const athena = join(folder, 'athena');
  await prepareInput(join(folder, 'synthea'), (into) => writeSynthea(into, scale * SYNTHEA_ROWS));
  await prepareInput(athena, (into) => writeAthena(into, scale * ATHENA_CONCEPTS));
  const rows = (file: string, types: string): string =>
    `read_csv(${quoteLiteral(join(athena, file))}, dateformat = '%Y%m%d', types = {${types}})`;
  const concept = `concept_id: 'integer', concept_code: 'varchar'`;
  const link = `concept_id_1: 'integer', concept_id_2: 'integer'`;
  await withLoadingDuckDb(async (db) => {
    await db.run(`
      attach ${quoteLiteral(join(folder, 'vocabulary.duckdb'))} as vocabulary;
      create table vocabulary.concept as
        from ${rows('CONCEPT.csv', concept)} order by vocabulary_id, concept_id;
      create table vocabulary.concept_relationship as
        from ${rows('CONCEPT_RELATIONSHIP.csv', link)} order by relationship_id, concept_id_1`);
  });
}

function omopContenders(
  folder: string,
  ending: string,
): Record<'byHand' | 'anyIds' | 'warren', Contender> {
  const source = join(folder, 'synthea');
  const byHand = (name: string, ids: string): Contender => {
    const output = join(folder, ids + ending);
    const vocabulary = join(folder, 'vocabulary.duckdb');
    return { name, command: [process.execPath, BASELINE, ids, source, vocabulary, output], output };
  };
  const output = join(folder, `warren${ending}`);
  const places = ['--source', source, '--vocabulary', join(folder, 'athena')];
  return {
    byHand: byHand('hand-written SQL', 'same-ids'),
    anyIds: byHand('the same, with unstable ids', 'any-ids'),
    warren: warrenCommand(['run', OMOP_SPEC, ...places], output),
  };
}

/** Runs both loads, and gives the tables in which any row or id differs. */
export async function differingTables(folder: string): Promise<string[]> {
  const { byHand, warren } = omopContenders(folder, '.duckdb');
  const [hand = '', ours = ''] = [byHand, warren].map(
    ({ command: [program, ...args], output = '' }) => {
      rmSync(output, { force: true });
      execFileSync(program, args, { stdio: 'pipe' });
      return output;
    },
  );
  return withDuckDb(async (db) => {
    await db.run(`attach ${quoteLiteral(hand)} as hand; attach ${quoteLiteral(ours)} as ours`);
    const tables = await db.query<{ name: string }>(
      `select table_name as name from duckdb_tables() where database_name = 'hand'`,
    );
    const differing: string[] = [];
    for (const { name } of tables) {
      const digest = (database: string): string =>
        `(select (count(*), bit_xor(hash(t))) from ${database}.${name} as t)`;
      const [same] = await db.query(`select 1 where ${digest('hand')} = ${digest('ours')}
        and exists (from hand.${name})`);
      if (!same) differing.push(name);
    }
    return differing;
  });
}
