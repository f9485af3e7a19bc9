import type { Suite } from './suite.ts';
import { casesSuite } from './suites/cases.ts';
import { databaseSuites } from './suites/databases.ts';
import { documentsSuite } from './suites/documents.ts';
import { fakeSuite } from './suites/fake.ts';
import { incrementalSuite } from './suites/incremental.ts';
import { loadSuite } from './suites/load.ts';
import { omopSuite } from './suites/omop.ts';
import { previewSuite } from './suites/preview.ts';
import { sasSuite } from './suites/sas.ts';
import { scanSuites } from './suites/scan.ts';
import { scanScaleSuites } from './suites/scan-scale.ts';
import { workbenchSuites } from './suites/workbench.ts';

/** In the order of the table. */
export const SUITES: readonly Suite[] = [
  ...scanSuites,
  sasSuite,
  ...databaseSuites,
  ...scanScaleSuites,
  loadSuite,
  omopSuite,
  incrementalSuite,
  previewSuite,
  casesSuite,
  fakeSuite,
  documentsSuite,
  ...workbenchSuites,
];
