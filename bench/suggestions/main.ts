// Scores the suggestions against the arrows of real specs: npx tsx bench/suggestions/main.ts
import { join } from 'node:path';
import { readRiahFile } from '../../host/riah/read-riah-file.ts';
import { projectOf } from '../../host/spec/open-spec.ts';
import { markdownTable } from '../table/markdown-table.ts';
import { outcomesOf, scoreOf, scoreTables } from './score-spec.ts';

const SPECS = [
  'cms-synpuf-cdm5-2015.json.gz',
  'etl-synthea-v6-2019.json.gz',
  'wr-test-etl-specs.json.gz',
  'wr-example-2019.gz',
  'wr-example-0.10.0.json.gz',
  'wr-example-sql-2019.json.gz',
];
const HEADER = [
  'Spec',
  'Mapped fields',
  'Right one first',
  'In the first five',
  'Confident arrows that were drawn',
  'Confident, from fields left unmapped',
  'Tables: right one first',
];

const publicData = process.env.WARREN_TEST_DATA;
if (!publicData) throw new Error('Set WARREN_TEST_DATA to the folder of the public test data.');

const rows: string[][] = [];
for (const file of SPECS) {
  const path = join(publicData, 'riah-specs', file);
  const { spec, model } = await projectOf((await readRiahFile(path)).spec, path);
  const score = scoreOf(outcomesOf(spec, model));
  const tables = scoreTables(spec, model);
  rows.push([
    file.replace(/(\.json)?\.gz$/, ''),
    String(score.fields),
    percent(score.first, score.fields),
    percent(score.inFive, score.fields),
    `${percent(score.right, score.confident)} of ${score.confident}`,
    String(score.unmapped),
    `${tables.first} of ${tables.fields}`,
  ]);
}
console.log(markdownTable(HEADER, rows));

function percent(part: number, whole: number): string {
  return whole === 0 ? '–' : `${((100 * part) / whole).toFixed(1)}%`;
}
