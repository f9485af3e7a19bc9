import { Command } from 'commander';
import { printable } from '../../host/terminal-text.ts';

export function importCommand(): Command {
  return new Command('import')
    .description('make a spec from one that Rabbit-in-a-Hat saved')
    .argument('<file>', 'its .json.gz or .json file')
    .requiredOption('--out <spec>', 'the spec to write, such as spec.yaml')
    .option('--force', 'replace a file that exists')
    .action(async (path: string, { out, force }: { out: string; force?: boolean }) => {
      const { importRiah } = await import('../../host/riah/import-riah.ts');
      const { tableArrows, fieldArrows, remarks } = await importRiah(path, out, force);
      for (const remark of remarks) console.error(printable(remark));
      console.log(`Wrote ${out}. Table arrows: ${tableArrows}. Field arrows: ${fieldArrows}.`);
      console.log(
        `To see values beside the fields: warren refit ${out} --report ScanReport.xlsx --apply`,
      );
    });
}
