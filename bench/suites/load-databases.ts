import { join } from 'node:path';
import { loadInto } from '../baselines/load-contenders.ts';
import { type CopyingLoad, prepareCopyingLoad } from '../inputs/copying-load.ts';
import type { TypedTable } from '../inputs/typed-tables.ts';
import { execute, type LoadServer, mariadbForLoads, postgresqlForLoads } from '../load-servers.ts';
import type { Row } from '../row.ts';
import type { Suite } from '../suite.ts';
import { type Contender, warrenCommand } from '../time-processes.ts';
import { type Trial, timeTrials } from '../time-trials.ts';
import { VISITS } from './load-shapes.ts';

const TABLE: TypedTable = { ...VISITS, rows: 100_000 };

export const loadDatabasesSuite: Suite = {
  name: 'load-databases',
  async run({ folder, runs }): Promise<Row[]> {
    const load = await prepareCopyingLoad(join(folder, 'load-shapes', 'databases'), [TABLE]);
    const rows: Row[] = [];
    for (const start of [postgresqlForLoads, mariadbForLoads]) {
      const server = await start();
      try {
        rows.push(...timeTrials(trialsOn(server, load), runs));
      } finally {
        await server.stop();
      }
    }
    return rows;
  },
};

function trialsOn(server: LoadServer, { spec, source }: CopyingLoad): Trial[] {
  const names = TABLE.columns.map(({ name }) => name).join(', ');
  const columns = TABLE.columns.map(
    ({ name, type }) => `${name} ${type === 'timestamp' ? server.datetime : type}`,
  );
  const read = (table: string): string[] => [
    `create table ${table} (id varchar(30), ${columns.join(', ')})`,
    server.fill(table, join(source, 'visits.csv')),
  ];
  const numbered = (table: string): string =>
    `select row_number() over (order by id) as row_id, ${names} from ${table}`;
  const store = (table: string): string[] => [
    `create table cdm.visits as ${numbered(table)}`,
    'alter table cdm.visits add primary key (row_id)',
  ];
  const byHand = (...statements: string[]): Contender => ({
    name: 'hand-written SQL in its client',
    command: server.client(...statements),
    before: server.emptyTarget,
  });
  execute(server.client(...read('visits')));

  const input = '100,000 visits';
  return [
    {
      feature: `Load into ${server.name}`,
      input,
      warren: loadInto(server, spec, source),
      against: [[byHand(...read('cdm.given'), ...store('cdm.given'))]],
    },
    {
      feature: `Load inside ${server.name}`,
      input,
      warren: loadInto(server, spec, server.source),
      against: [[byHand(...store('visits'))]],
    },
    {
      feature: 'Load into a folder',
      input: `${input}, ${server.name}`,
      warren: warrenCommand(['run', spec, '--source', server.source], `${source}-loaded`),
      against: [[byHand(numbered('visits'))]],
    },
  ];
}
