#!/usr/bin/env node
import { runCommandLine } from './run-command-line.ts';

// Node takes having nothing left to do for success, also where a promise never settled.
function endUnfinished(): void {
  console.error('Warren stopped before its work was done. Run the command again.');
  process.exitCode = 1;
}

process.once('beforeExit', endUnfinished);
runCommandLine(process.argv.slice(2)).then((status) => {
  process.off('beforeExit', endUnfinished);
  process.exitCode = status;
});
