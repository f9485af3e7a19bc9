import { Command } from 'commander';
import { printable } from '../../host/terminal-text.ts';

export function exportCommand(): Command {
  return new Command('export')
    .description('write a spec as a file that Rabbit-in-a-Hat opens')
    .argument('<spec>', 'a spec, such as spec.yaml')
    .requiredOption('--out <file>', 'the file to write, such as spec.json.gz')
    .option('--force', 'replace a file that exists')
    .action(async (path: string, { out, force }: { out: string; force?: boolean }) => {
      const { openSpec } = await import('../../host/spec/open-spec.ts');
      const { exportRiah } = await import('../../host/riah/export-riah.ts');
      const remarks = await exportRiah(await openSpec(path), out, force);
      for (const remark of remarks) console.error(printable(remark));
      console.log(`Wrote ${out}.`);
    });
}
