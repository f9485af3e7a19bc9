import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { prepareInput } from '../../prepare-input.ts';
import type { Row } from '../../row.ts';
import type { Suite } from '../../suite.ts';
import { timingOfMilliseconds } from '../../timing.ts';
import { OMOP_SPEC, writeOmopInputs } from '../omop.ts';

const LIMIT_MS = 300;
const EDITS_PER_RUN = 4;
const SUBJECTS = {
  'Visits, which look up people': 'encounters.csv to visit_occurrence',
  'Observations, which look up people, visits and concepts': 'observations.csv to stem_table',
};

export const previewSuite: Suite = {
  name: 'preview',
  async run(options): Promise<Row[]> {
    const folder = join(options.folder, 'omop');
    await prepareInput(folder, (unfinished) => writeOmopInputs(unfinished, 1));
    return timePreviews(folder, options.runs * EDITS_PER_RUN);
  },
};

async function timePreviews(folder: string, edits: number): Promise<Row[]> {
  // The cache's place is read when these are imported.
  process.env.XDG_CACHE_HOME = join(folder, 'cache');
  const { preview } = await import('../../../host/preview/preview.ts');
  const { closePreviews } = await import('../../../host/preview/warm-inputs.ts');
  const { openSpec } = await import('../../../host/spec/open-spec.ts');
  const saved = await openSpec(OMOP_SPEC);
  const places = { source: join(folder, 'synthea'), vocabulary: join(folder, 'athena') };

  /** Each edit changes the filter, so that nothing of the mapping's last preview serves again. */
  async function ask(mapping: string, edit: number): Promise<{ ms: number; isPartial: boolean }> {
    const where = `PATIENT <> 'edit ${edit}'`;
    const mappings = saved.spec.mappings.map((it) => (it.id === mapping ? { ...it, where } : it));
    // The workbench sends the project anew each time.
    const project = structuredClone({ ...saved, spec: { ...saved.spec, mappings } });
    const start = performance.now();
    const { rows, isPartial } = await preview({ project, subject: { mapping }, ...places });
    if (!isPartial && !rows.some(({ outcome }) => outcome === 'loaded')) {
      throw new Error(`No row of ${mapping} loads.`);
    }
    return { ms: performance.now() - start, isPartial };
  }

  console.error('Importing the vocabulary, unless it is cached');
  for (const mapping of Object.values(SUBJECTS)) await ask(mapping, 0);
  const answers: Row[] = [];
  for (const [name, mapping] of Object.entries(SUBJECTS)) {
    const record = (feature: string, times: number[], seconds?: number): void => {
      const timing = timingOfMilliseconds(times);
      answers.push({ feature, input: name, via: 'workbench', timing, target: { seconds } });
    };
    await closePreviews();
    const start = performance.now();
    let answer = await ask(mapping, 0);
    record('Preview, on opening the source', [answer.ms]);
    for (; answer.isPartial; answer = await ask(mapping, 0)) await setTimeout(250);
    record('Preview, until the tables are read', [performance.now() - start]);
    const milliseconds: number[] = [];
    for (let edit = 1; edit <= edits; edit++) milliseconds.push((await ask(mapping, edit)).ms);
    record('Preview, after an edit', milliseconds, LIMIT_MS / 1000);
  }
  await closePreviews();
  return answers;
}
