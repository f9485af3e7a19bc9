import { z } from 'zod';
import { SCAN_KEYS } from '../../spec/scan/catalogue.ts';
import { Failure } from '../failure.ts';
import { runJob } from '../jobs/run-job.ts';
import { outlineScan } from '../scan/outline-scan.ts';
import { forgetScan, keepScan, pendingScan } from './pending-scan.ts';
import { pathInput, procedure, router } from './trpc.ts';

const values = z.partialRecord(z.enum(SCAN_KEYS), z.string());
const review = z.object({ id: z.string(), values });

export const scanRouter = router({
  /** The settings that scan a file or folder, in the format that its extensions show. */
  sourceAt: procedure.input(pathInput).query(async ({ input }) => {
    const { withSourceNamed } = await import('../scan/source-values.ts');
    return withSourceNamed({}, input.path);
  }),

  tables: procedure.input(values).query(async ({ input }) => {
    const { listSourceTables } = await import('../scan/list-tables.ts');
    return listSourceTables(input);
  }),

  /** Its result names the measurement, which never leaves the host. With an id it resumes that one. */
  measure: procedure.input(review.partial({ id: true })).mutation(async function* ({
    input,
    signal,
  }) {
    const finished = input.id ? pendingScan(input.id).tables.filter((it) => !it.failure) : [];
    const request = { values: input.values, done: finished.map(({ name }) => name) };
    for await (const event of runJob('scan', request, signal)) {
      if (event.kind === 'progress') yield event;
      else yield { kind: 'done', result: keepScan(event.result, finished) } as const;
    }
  }),

  outline: procedure
    .input(review)
    .query(({ input }) => outlineScan(pendingScan(input.id), input.values)),

  /** One table as the report would have it. */
  preview: procedure.input(review.extend({ table: z.string() })).query(async ({ input }) => {
    const { previewReport } = await import('../scan/write-report.ts');
    const scan = pendingScan(input.id);
    const tables = scan.tables.filter(({ name }) => name === input.table);
    const [table] = previewReport({ ...scan, tables }, input.values).tables;
    if (!table) throw new Failure(`The scan has no table ${input.table}.`);
    return table;
  }),

  write: procedure.input(review).mutation(async ({ input }) => {
    const { writeScanReport } = await import('../scan/write-report.ts');
    const scan = pendingScan(input.id);
    const { path, earlierKeptAs, failures } = await writeScanReport(scan, input.values);
    forgetScan(input.id);
    return { path, earlierKeptAs, warnings: [...failures, ...scan.warnings] };
  }),

  discard: procedure.input(z.string()).mutation(({ input }) => forgetScan(input)),

  readIni: procedure.input(pathInput).query(async ({ input }) => {
    const { readIniFile } = await import('../scan/ini-file.ts');
    return readIniFile(input.path);
  }),

  writeIni: procedure.input(pathInput.extend({ values })).mutation(async ({ input }) => {
    const { writeIniFile } = await import('../scan/ini-file.ts');
    await writeIniFile(input.path, input.values);
  }),
});
