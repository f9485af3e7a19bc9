import { Command } from 'commander';
import { printable } from '../../host/terminal-text.ts';
import { onIndexing } from '../on-indexing.ts';
import { openWithReport } from '../open-with-report.ts';

interface Options {
  readonly strict?: boolean;
  readonly fix?: string;
  readonly vocabulary?: string;
}

export function checkCommand(): Command {
  return new Command('check')
    .description('list the mistakes in a spec, and what its load still needs')
    .argument('<spec>', 'a spec file')
    .option('--strict', 'also fail when the spec is valid but cannot run yet')
    .option('--fix <number>', 'apply the fix that has this number in the list, and check again')
    .option('--vocabulary <download>', 'an Athena download, to check constant concepts in')
    .action(async (path: string, { strict, fix, vocabulary }: Options) => {
      const { checkProject } = await import('../../host/spec/check-project.ts');
      const { problemsText, verdictText } = await import('../../host/spec/problem-text.ts');
      const choice = { vocabulary, onIndexing };
      if (fix !== undefined) {
        const { openSpec } = await import('../../host/spec/open-spec.ts');
        const { fixSpec } = await import('../../host/spec/fix-spec.ts');
        const before = await openSpec(path);
        const label = await fixSpec(before, await checkProject(before, choice), fix);
        console.error(printable(`Changed ${path}: ${label}.`));
      }
      const project = await openWithReport(path);
      const problems = await checkProject(project, choice);
      console.log([...problemsText(problems), verdictText(project, problems)].join('\n'));

      const has = (grade: string): boolean => problems.some(({ severity }) => severity === grade);
      const cannotRun = has('todo') || project.spec.mappings.length === 0;
      if (has('error') || (strict && cannotRun)) process.exitCode = 1;
    });
}
