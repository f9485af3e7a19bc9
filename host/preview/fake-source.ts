import { candidatesFor } from '../../loader/source/match-sources.ts';
import { rowsTable } from '../../loader/source/rows-table.ts';
import type { TextSource, TextTable } from '../../loader/source/text-source.ts';
import { fakeTables } from '../../scanner/fake/fake-tables.ts';
import { screenReport } from '../../spec/disclosure/screen-report.ts';
import { sourcesRead } from '../../spec/mapping/input-profile.ts';
import { namesOf } from '../../spec/names/named.ts';
import { currentReport } from '../report/current-report.ts';
import type { Project } from '../spec/open-spec.ts';

const ROWS = 200;

/** Making up more tables than this takes longer than opening a new source for each mapping. */
const MOST_MADE_AT_ONCE = 50;

/** The tables to make up for a project that is cut down to one preview. Undefined for all. */
export function tablesToFake({ spec, model }: Project): string[] | undefined {
  return spec.source.length > MOST_MADE_AT_ONCE ? sourcesRead(spec, model).sort() : undefined;
}

/** A few made-up rows for tables of the report, with keys that join. */
export async function fakeSource(
  reportPath: string,
  wanted?: readonly string[],
): Promise<TextSource> {
  const { overview, table } = await currentReport(reportPath);
  const all = namesOf(overview.tables);
  const names = new Set(wanted?.flatMap((name) => candidatesFor(name, all)) ?? all);
  const profiles = [];
  for (const name of names) profiles.push(await table(name, ROWS));
  const report = screenReport({ ...overview, tables: profiles });
  const tables = fakeTables(report, { rows: ROWS, seed: 1, isUniform: false, isPlain: false });
  return {
    shown: 'The report',
    tables: tables.map(({ name }) => name),
    paths: [],
    folders: [],
    async open(name): Promise<TextTable> {
      const { columns = [], rows = 0 } = tables.find((table) => table.name === name) ?? {};
      const rowAt = (_: unknown, row: number): string[] => columns.map(({ cell }) => cell(row));
      const fields = columns.map((column) => column.name);
      return rowsTable(name, fields, Array.from({ length: rows }, rowAt));
    },
    close: async () => {},
  };
}
