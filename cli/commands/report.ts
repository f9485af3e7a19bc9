import { Command } from 'commander';

const WIDTH_WITHOUT_TERMINAL = 160;

export function reportCommand(): Command {
  return new Command('report')
    .description('print a scan report, from Warren or from WhiteRabbit')
    .argument('<report>', 'a ScanReport.xlsx')
    .option('--json', 'print everything as JSON')
    .option('--table <name>', 'print one table, with all its values and statistics')
    .action(async (path: string, options: { json?: boolean; table?: string }) => {
      const { printReport } = await import('../../host/report/print-report.ts');
      const width = process.stdout.columns || WIDTH_WITHOUT_TERMINAL;
      const text = await printReport(path, { ...options, width });
      // What a slow reader has not yet taken would pile up in memory.
      for (const piece of text) await new Promise((done) => process.stdout.write(piece, done));
    });
}
