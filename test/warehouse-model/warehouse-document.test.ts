import { join } from 'node:path';
import { expect, test } from 'vitest';
import { etlDocument } from '../../generator/document/etl-document.ts';
import { plain } from '../../generator/document/text.ts';
import { openSpec } from '../../host/spec/open-spec.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { CLINIC } from './clinic.ts';

const openClinic = () => openSpec(join(scratchFolder(CLINIC), 'spec.yaml'));

async function blocksOf(title) {
  const { spec, model } = await openClinic();
  return etlDocument(spec, model).chapters.find((chapter) => chapter.title === title).blocks;
}

async function wordsOf(title) {
  const texts = (await blocksOf(title)).flatMap((block) => {
    if (block.kind === 'table') return block.rows.map((row) => row.flat().map(plain).join(' | '));
    return block.kind === 'paragraph' ? plain(block.text) : [];
  });
  return texts.join('\n');
}

test('each star is drawn with the tables that its fact leads to, none over another', async () => {
  const diagrams = (await blocksOf('Stars')).filter(({ kind }) => kind === 'diagram');
  const patient = 'dim_patient (history 2, 3)';
  expect(diagrams.map(({ boxes }) => boxes.map(({ label }) => label).sort())).toEqual([
    [
      'agg_event_year',
      'bridge_diagnosis',
      'cohort_long',
      'dim_age_band',
      'dim_date',
      'dim_diagnosis',
      'dim_diagnosis_group',
      'dim_district',
      patient,
      'dim_profile',
      'fact_event',
    ],
    ['dim_date', 'dim_district', patient, 'fact_order'],
  ]);
  expect(diagrams.map(({ arrows }) => arrows.length)).toEqual([10, 3]);
  for (const { boxes } of diagrams) {
    const covers = (a, b) => Math.abs(a.x - b.x) < a.width && Math.abs(a.y - b.y) < a.height;
    expect(boxes.filter((a) => boxes.some((b) => a !== b && covers(a, b)))).toEqual([]);
  }
});

test.each([
  [
    'Stars',
    'dim_date | Calendar | ordered_wk (view dim_order_date) | resulted_wk (view dim_result_date) | fact_event',
  ],
  [
    'dim_patient',
    'A change of city adds a version (type 2). A change of phone keeps the old value in previous_phone (type 3).',
  ],
  ['fact_event', 'Grain: One row for each event_nk.'],
  ['fact_event', 'whose key is patient, in the version that was valid at event_date.'],
  ['fact_event', 'The band of dim_age_band that age falls in.'],
  ['fact_event', 'Incremental: The table keeps its rows'],
  ['fact_order', 'The days from ordered_on to resulted_on.'],
  ['Generated tables', 'One row for each day from 2020-01-01 to 2020-12-31.'],
  ['Generated tables', 'total | The sum of duration.'],
])('the chapter %s says: %s', async (title, words) => {
  expect(await wordsOf(title)).toContain(words);
});

test('a table that Warren makes is not listed as unmapped', async () => {
  const { spec, model } = await openClinic();
  const mappings = spec.mappings.filter(({ to }) => to !== 'fact_order');
  const { chapters } = etlDocument({ ...spec, mappings }, model);
  const appendix = JSON.stringify(chapters.find(({ title }) => title === 'Appendix: not mapped'));
  expect(appendix).toContain('fact_order');
  expect(appendix).not.toContain('dim_date');
});
