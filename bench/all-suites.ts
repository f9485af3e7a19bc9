import type { Suite } from './suite.ts';
import { canvasSuite } from './suites/canvas.ts';
import { casesSuite } from './suites/cases.ts';
import { databaseSuites } from './suites/databases.ts';
import { generateSuites } from './suites/generate.ts';
import { incrementalSuite } from './suites/incremental.ts';
import { jobsSuite } from './suites/jobs.ts';
import { loadSuite } from './suites/load.ts';
import { loadDatabasesSuite } from './suites/load-databases.ts';
import { loadScaleSuite } from './suites/load-scale.ts';
import { loadShapesSuite } from './suites/load-shapes.ts';
import { omopSuite } from './suites/omop.ts';
import { openingSuite } from './suites/opening.ts';
import { previewSuite } from './suites/preview.ts';
import { projectSuite } from './suites/project.ts';
import { reportSuites } from './suites/reports.ts';
import { sasSuite } from './suites/sas.ts';
import { scanSuites } from './suites/scan.ts';
import { scanScaleSuites } from './suites/scan-scale.ts';
import { specSuites } from './suites/specs.ts';
import { startSuite } from './suites/start.ts';
import { suggestionsSuite } from './suites/suggestions.ts';

/** In the order of the table. */
export const SUITES: readonly Suite[] = [
  ...scanSuites,
  sasSuite,
  ...databaseSuites,
  ...scanScaleSuites,
  loadSuite,
  loadShapesSuite,
  loadDatabasesSuite,
  loadScaleSuite,
  omopSuite,
  incrementalSuite,
  startSuite,
  ...reportSuites,
  ...specSuites,
  ...generateSuites,
  casesSuite,
  openingSuite,
  canvasSuite,
  suggestionsSuite,
  projectSuite,
  previewSuite,
  jobsSuite,
];
