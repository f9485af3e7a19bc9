import { openReport } from '../../../host/report/open-report.ts';
import { readProfiles } from '../../../host/report/read-profiles.ts';
import { checkWithProfiles } from '../../../host/spec/check-project.ts';
import { openSpec } from '../../../host/spec/open-spec.ts';
import { sourcesRead } from '../../../spec/mapping/input-profile.ts';
import type { Spec } from '../../../spec/mapping/spec.ts';
import { suggestFields } from '../../../spec/suggest/suggest-fields.ts';
import { largeProject } from '../../inputs/projects.ts';
import type { Row } from '../../row.ts';
import type { Suite } from '../../suite.ts';
import { timingOfMilliseconds } from '../../timing.ts';

const PAIRS = 100;
const WIDE = 200;

/** What the workbench works out in the pauses between edits, timed in Node without the drawing. */
export const suggestionsSuite: Suite = {
  name: 'suggestions',
  async run(options): Promise<Row[]> {
    const { title: input, ...files } = await largeProject(options);
    const project = await openSpec(files.spec);
    const { spec, model } = project;
    const profiles = await readProfiles(await openReport(files.report), sourcesRead(spec, model));

    function row<Item>(
      feature: string,
      seconds: number,
      items: readonly Item[],
      work: (item: Item) => unknown,
    ): Row {
      const times = items.map((item) => {
        const start = performance.now();
        work(item);
        return performance.now() - start;
      });
      const timing = timingOfMilliseconds(times);
      return { feature, input, via: 'workbench', timing, target: { seconds } };
    }

    const blank = spec.mappings.slice(0, PAIRS).map((mapping) => ({ ...mapping, fields: [] }));
    const widened = blank.slice(0, options.runs).map((mapping) => ({
      mapping: { ...mapping, from: 'wide' },
      spec: withWideTable(spec),
    }));
    // A copy of the spec has nothing resolved yet.
    const copies = Array.from({ length: options.runs }, () => structuredClone(spec));
    return [
      row('Suggest the fields of a mapping', 0.05, blank, (mapping) =>
        suggestFields({ spec, model, profiles }, mapping),
      ),
      row(`The same, from ${WIDE} fields`, 0.05, widened, (wide) =>
        suggestFields({ spec: wide.spec, model }, wide.mapping),
      ),
      row('All checks, from scratch', 0.2, copies, (copy) =>
        checkWithProfiles({ ...project, spec: copy }, profiles),
      ),
    ];
  },
};

function withWideTable(spec: Spec): Spec {
  const byName = new Map(spec.source.flatMap(({ fields }) => fields.map((it) => [it.name, it])));
  const fields = [...byName.values()].slice(0, WIDE);
  const wide = { name: 'wide', description: '', comment: '', stem: false, fields };
  return { ...spec, source: [...spec.source, wide] };
}
