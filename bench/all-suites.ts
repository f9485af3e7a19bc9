import type { Suite } from './suite.ts';
import { casesSuite } from './suites/commands/cases.ts';
import { generateSuites } from './suites/commands/generate.ts';
import { reportSuites } from './suites/commands/reports.ts';
import { specSuites } from './suites/commands/specs.ts';
import { startSuite } from './suites/commands/start.ts';
import { databaseSuites } from './suites/databases.ts';
import { entitiesSuite } from './suites/entities.ts';
import { incrementalSuite } from './suites/incremental.ts';
import { loadSuite } from './suites/load.ts';
import { loadDatabasesSuite } from './suites/load-databases.ts';
import { loadScaleSuite } from './suites/load-scale.ts';
import { loadShapesSuite } from './suites/load-shapes.ts';
import { omopSuite } from './suites/omop.ts';
import { sasSuite } from './suites/sas.ts';
import { scanSuites } from './suites/scan.ts';
import { scanScaleSuites } from './suites/scan-scale.ts';
import { canvasSuite } from './suites/workbench/canvas.ts';
import { jobsSuite } from './suites/workbench/jobs.ts';
import { openingSuite } from './suites/workbench/opening.ts';
import { previewSuite } from './suites/workbench/preview.ts';
import { projectSuite } from './suites/workbench/project.ts';
import { suggestionsSuite } from './suites/workbench/suggestions.ts';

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
  entitiesSuite,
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
