import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generated } from '../document/generated.ts';
import { needProgram } from '../needs.ts';

export const RSCRIPT = needProgram('Rscript');

const PRELUDE = `options(warn = 2)
source("r-tests/TestFramework.R")
save <- function(name, lines) writeLines(lines, name, useBytes = TRUE)
`;

/** Sources the framework of the folder's spec in R, runs the suite, and gives what it printed. */
export async function runSuite(folder, suite, env = {}, options = {}) {
  await generated(folder, 'r-tests', options);
  writeFileSync(join(folder, 'suite.R'), PRELUDE + suite);
  const printed = execFileSync(RSCRIPT, ['--vanilla', 'suite.R'], {
    cwd: folder,
    encoding: 'utf8',
    env: { ...process.env, LC_ALL: 'C.UTF-8', ...env },
  });
  return { printed, saved: (name) => readFileSync(join(folder, name), 'utf8') };
}
