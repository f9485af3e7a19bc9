import { Command } from 'commander';

export function exampleCommand(): Command {
  return new Command('example')
    .description('write a small synthetic clinic with its scan report and a spec, to try things on')
    .argument('<folder>', 'where to write it')
    .action(async (folder: string) => {
      const { writeExample } = await import('../../host/example/write-example.ts');
      const { source, report, spec } = await writeExample(folder);
      console.log(`Source files: ${source}\nScan report:  ${report}\nSpec:         ${spec}`);
    });
}
