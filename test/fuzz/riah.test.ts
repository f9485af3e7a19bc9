import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseRiahFile } from '../../host/riah/read-riah-file.ts';
import { projectOf } from '../../host/spec/open-spec.ts';
import { checkSpec } from '../../spec/mapping/check/check-spec.ts';
import { parseSpec } from '../../spec/mapping/parse-spec.ts';
import { printSpec } from '../../spec/mapping/print-spec.ts';
import { exportSpec } from '../../spec/riah/export-spec.ts';
import { needPublicData } from '../needs.ts';
import { clinic, ref } from '../riah/riah-file.ts';
import { fuzz, slipsIn, unlessRefused } from './fuzz.ts';
import { edited, treeEdits } from './tree-edits.ts';

const data = needPublicData();
const edits = treeEdits([
  ref(1),
  ref(2),
  ref(4),
  ref(99),
  ref(null),
  'CDMV5.4',
  'stem_table',
  'SEX',
]);

const arrowsOf = ({ mappings }) =>
  mappings.flatMap(({ fields }) => fields.flatMap(({ arrows }) => arrows)).length;

/** What an import writes must open again, with every arrow, and be fit to check and to export. */
async function importAndUse(text) {
  const imported = await unlessRefused(() => parseRiahFile(Buffer.from(text), 'x.json'));
  if (!imported) return;
  const yaml = printSpec(imported.spec);
  const { spec, model } = await projectOf(parseSpec(yaml), 'spec.yaml');
  expect(arrowsOf(spec)).toBe(arrowsOf(imported.spec));
  expect(spec.source).toEqual(imported.spec.source);
  checkSpec(spec, model);
  exportSpec(spec, model);
}

test('a small project with any change is imported whole, or refused', () =>
  fuzz(400, edits, (changes) => importAndUse(JSON.stringify(edited(clinic(), changes)))));

test('a project with slips in its text is imported whole, or refused', () =>
  fuzz(
    200,
    slipsIn(fc.constant(JSON.stringify(clinic())), [...'{}[]",:0\\', 'null']),
    importAndUse,
  ));

describe.skipIf(!data)('a real project', () => {
  test('with any change is imported whole, or refused', () => {
    const bytes = gunzipSync(readFileSync(join(data, 'riah-specs/wr-example-sql-2019.json.gz')));
    const isBulk = (key) => key === 'valueCounts' || key === 'conceptIdHints';
    const real = JSON.parse(bytes.toString(), (key, value) => (isBulk(key) ? null : value));
    return fuzz(4, edits, (changes) => importAndUse(JSON.stringify(edited(real, changes))));
  });
});
