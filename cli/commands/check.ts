import { Command } from 'commander';

export function checkCommand(): Command {
  return new Command('check')
    .description('list the mistakes in a spec, and what its load still needs')
    .argument('<spec>', 'a spec file')
    .option('--strict', 'also fail when the spec is valid but cannot run yet')
    .action(async (path: string, { strict }: { strict?: boolean }) => {
      const { openSpec } = await import('../../host/spec/open-spec.ts');
      const { checkProject } = await import('../../host/spec/check-project.ts');
      const { problemText, verdictText } = await import('../../host/spec/problem-text.ts');
      const project = await openSpec(path);
      const problems = await checkProject(project);
      console.log([...problems.map(problemText), verdictText(project, problems)].join('\n'));

      const has = (grade: string): boolean => problems.some(({ severity }) => severity === grade);
      const cannotRun = has('todo') || project.spec.mappings.length === 0;
      if (has('error') || (strict && cannotRun)) process.exitCode = 1;
    });
}
