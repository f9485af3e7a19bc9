import { Command } from 'commander';
import { printable } from '../../host/terminal-text.ts';

interface Options {
  readonly out: string;
  readonly target?: string;
  readonly force?: boolean;
}

export function newCommand(): Command {
  return new Command('new')
    .description('start a spec from a scan report')
    .argument('<report>', 'a ScanReport.xlsx')
    .requiredOption('--out <spec>', 'the spec to write, such as spec.yaml')
    .option('--target <model>', 'a built-in model or a CSV or YAML file (default: cdm-5.4)')
    .option('--force', 'replace a file that exists')
    .action(async (report: string, { out, target, force }: Options) => {
      const { startSpec } = await import('../../host/spec/start-spec.ts');
      const { saveNewSpec } = await import('../../host/spec/save-spec.ts');
      const { spec, model } = await startSpec(report, out, target);
      await saveNewSpec(out, spec, force);
      console.log(
        `Wrote ${out}, for ${printable(model.name)}. Source tables: ${spec.source.length}.`,
      );
      if (typeof spec.target !== 'string') {
        console.log(
          `The spec holds a copy of the model, and does not follow changes to ${target}.`,
        );
      }
      console.log(`Map them with: warren open ${out}`);
    });
}
