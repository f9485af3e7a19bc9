import { Command } from 'commander';

export function scanCommand(): Command {
  return new Command('scan').description('profile a source and write ScanReport.xlsx');
}
