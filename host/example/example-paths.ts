import { join } from 'node:path';

export interface ExamplePaths {
  /** The folder of the clinic's files. */
  readonly source: string;
  readonly report: string;
  /** Written last: where it exists, the example is whole. */
  readonly spec: string;
}

export function examplePaths(folder: string): ExamplePaths {
  return {
    source: join(folder, 'source'),
    report: join(folder, 'ScanReport.xlsx'),
    spec: join(folder, 'spec.yaml'),
  };
}
