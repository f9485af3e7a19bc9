import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { DIALECTS } from '../../engines/dialects/dialects.ts';
import { FORMATS } from '../../host/generate/formats.ts';
import { projectOf } from '../../host/spec/open-spec.ts';
import { parseCases } from '../../spec/cases/parse-cases.ts';
import { checkSpec } from '../../spec/mapping/check/check-spec.ts';
import { parseSpec } from '../../spec/mapping/parse-spec.ts';
import { printSpec } from '../../spec/mapping/print-spec.ts';
import { exportSpec } from '../../spec/riah/export-spec.ts';
import { fuzz, slipsIn, unlessRefused } from './fuzz.ts';
import { edited, treeEdits } from './tree-edits.ts';

const SIGNS = [...' \t\n:-#,"\'{}[]&*!|>%?\0', '&a ', '*a', '!!set ', '? ', '---\n', '<<: '];
const WORDS = ['varchar(0)', 'decimal(99,100)', '9999-12-31', 'stem_table', 'target.person'];
const USES = ['sql', 'sql', 'sql', 'save', 'export', 'markdown', 'ddl', 'cube', 'skeleton'];
const purpose = fc.record({
  use: fc.noBias(fc.constantFrom(...USES)),
  dialect: fc.constantFrom(...DIALECTS.keys()),
});

const textOf = (example, file) => readFileSync(`examples/${example}/${file}.yaml`, 'utf8');

/** With its model inside it, so that the changes reach that too. */
function treeOf(example) {
  const spec = parse(textOf(example, 'spec'));
  return spec.target === 'model.yaml' ? { ...spec, target: parse(textOf(example, 'model')) } : spec;
}

async function openAndUse(yaml, example, { use, dialect }) {
  const path = `examples/${example}/spec.yaml`;
  const project = await unlessRefused(() => projectOf(parseSpec(yaml), path));
  if (!project) return;
  const { spec, model } = project;
  checkSpec(spec, model);
  if (use === 'export') return exportSpec(spec, model);
  if (use === 'save') {
    const saved = printSpec(spec);
    return expect(printSpec(parseSpec(saved))).toBe(saved);
  }
  const alone = { ...project, reportPath: undefined };
  await unlessRefused(() => FORMATS[use].render(alone, { dialect, isOneFile: false }));
}

describe.each(['clinic', 'diagnosis-bridge', 'openmrs', 'opensrp', 'synthea'])(
  'in %s',
  (example) => {
    test('a spec with any change is refused, or can be checked, saved and generated from', () => {
      const tree = treeOf(example);
      return fuzz(10, fc.tuple(treeEdits(WORDS), purpose), ([edits, chosen]) =>
        openAndUse(JSON.stringify(edited(tree, edits)), example, chosen),
      );
    });

    test('cases with any change are read or refused', async () => {
      const path = `examples/${example}/spec.yaml`;
      const { spec, model } = await projectOf(parseSpec(textOf(example, 'spec')), path);
      const tree = parse(textOf(example, 'spec.cases'));
      const some = { ...tree, cases: tree.cases.slice(0, 3) };
      return fuzz(20, treeEdits(), async (edits) => {
        const changed = edited(some, edits);
        const read = () => parseCases(JSON.stringify(changed), 'x', { source: spec.source, model });
        const file = await unlessRefused(read);
        if (file) expect(file.cases).toHaveLength(changed.cases.length);
      });
    });
  },
);

test('a spec with slips of the hand is refused with a line, or keeps its meaning when saved', () => {
  const start = textOf('diagnosis-bridge', 'spec');
  return fuzz(30, slipsIn(fc.constant(start), SIGNS), async (yaml) => {
    const spec = await unlessRefused(() => parseSpec(yaml));
    if (!spec) return expect(() => parseSpec(yaml)).toThrow(/^The spec, line \d+: /);
    const retitled = { ...spec, title: 'Another' };
    expect(parseSpec(printSpec(retitled, yaml))).toEqual(retitled);
  });
});
