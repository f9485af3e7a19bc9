import { join } from 'node:path';
import { byHand, warrenLoad } from '../baselines/load-contenders.ts';
import {
  type CopyingLoad,
  OTHER_FILES,
  prepareCopyingLoad,
  sourceFile,
  writeNumbered,
} from '../inputs/copying-load.ts';
import { mixedTypes, NOTE, sometimes, type TypedTable } from '../inputs/typed-tables.ts';
import { listOf } from '../inputs/values.ts';
import type { Row } from '../row.ts';
import type { Suite } from '../suite.ts';
import { type Trial, timeTrials } from '../time-trials.ts';

export const VISITS: TypedTable = { name: 'visits', rows: 300_000, columns: mixedTypes(12) };

const SPARSE = mixedTypes(60).map((column) => sometimes(column, 95, 'null'));

const SHAPES: Readonly<Record<string, readonly [input: string, ...TypedTable[]]>> = {
  tiny: ['100 visits', { ...VISITS, rows: 100 }],
  visits: ['300,000 visits', VISITS],
  notes: ['50,000 notes of 4 kB', { name: 'notes', rows: 50_000, columns: [NOTE] }],
  sparse: ['300,000 × 60, 95% empty', { ...VISITS, columns: SPARSE }],
  wide: ['5,000 × 1,000', { name: 'survey', rows: 5000, columns: mixedTypes(1000) }],
  many: [
    '200 files and mappings',
    ...listOf(200, (at) => ({
      name: `table_${at}`,
      rows: 500,
      columns: mixedTypes(3 + (at % 20)),
    })),
  ],
};

const FAULTY: TypedTable = {
  ...VISITS,
  columns: VISITS.columns.map((it) => (it.name === 'day_1' ? sometimes(it, 30, "'unknown'") : it)),
};

/** It keeps the rows whose date cannot be read, as they were. */
function withRejects({ name }: TypedTable): string {
  const isSound = 'try_cast(day_1 as date) is not null';
  return `
    create table given as from read_csv(${sourceFile(`${name}.csv`)}, types = {day_1: 'varchar'});
    copy (from given where not ${isSound}) to (getvariable('output') || '/rejects.csv');
    ${writeNumbered(`given where ${isSound}`, name)}`;
}

export const loadShapesSuite: Suite = {
  name: 'load-shapes',
  async run({ folder, runs }): Promise<Row[]> {
    const home = (name: string): string => join(folder, 'load-shapes', name);
    const trials: Trial[] = [];
    for (const [name, [input, ...tables]] of Object.entries(SHAPES)) {
      trials.push(trialOf(input, await prepareCopyingLoad(home(name), tables)));
    }
    const faulty = await prepareCopyingLoad(home('faulty'), [FAULTY], undefined, withRejects);
    trials.push(trialOf('300,000 visits, 30% rejected', faulty, '--max-rejects', '100%'));
    for (const [name, kind] of Object.entries(OTHER_FILES)) {
      const load = await prepareCopyingLoad(home(name), [VISITS], kind);
      trials.push(trialOf(`300,000 visits, ${name}`, load));
    }
    return timeTrials(trials, runs);
  },
};

function trialOf(input: string, load: CopyingLoad, ...options: string[]): Trial {
  const warren = warrenLoad(load, '', ...options);
  return { feature: 'Load into a folder', input, warren, against: [[byHand(load)]] };
}
