import { Command, Option } from 'commander';
import { casesPathFor } from '../../host/cases/cases-path.ts';
import { counted } from '../../host/counted.ts';
import { openWithReport } from '../open-with-report.ts';
import { parameterOption } from '../parameter-option.ts';

interface Options {
  readonly init?: boolean;
  readonly junit?: string;
  readonly json?: boolean;
  readonly vocabulary?: string;
  readonly parameter?: Readonly<Record<string, string>>;
}

export function testCommand(): Command {
  const init = new Option('--init', 'write starter cases, and run none');
  return new Command('test')
    .description('run the load on the rows of test cases, and compare with what they expect')
    .argument('<spec>', 'a spec file')
    .argument('[cases]', 'a file of test cases (default: spec.cases.yaml beside spec.yaml)')
    .addOption(init.conflicts(['junit', 'json']))
    .option('--vocabulary <source>', 'an Athena download (folder or zip), or a database URL')
    .addOption(parameterOption())
    .option('--junit <file>', 'also write the results as JUnit XML')
    .option('--json', 'print the results as JSON')
    .action(async (spec: string, cases: string | undefined, options: Options) => {
      const request = {
        project: await openWithReport(spec),
        path: cases ?? casesPathFor(spec),
        vocabulary: options.vocabulary,
        parameters: options.parameter,
      };
      if (options.init) {
        const { initCases } = await import('../../host/cases/init-cases.ts');
        const { path, cases, pending } = await initCases(request, console.error);
        console.log(`Wrote ${counted(cases, 'case')} to ${path}, ${pending} of them pending.`);
        return;
      }

      const { runCases } = await import('../../host/cases/run-cases.ts');
      const { resultsText } = await import('../../host/cases/results-text.ts');
      const { checkJunitPath, writeJunit } = await import('../../host/cases/junit.ts');
      if (options.junit) await checkJunitPath(options.junit);
      const results = await runCases(request, console.error);
      console.log(options.json ? JSON.stringify(results, null, 2) : resultsText(results));
      if (results.cases.some(({ status }) => status === 'failed')) process.exitCode = 1;
      if (options.junit) await writeJunit(options.junit, results);
    });
}
