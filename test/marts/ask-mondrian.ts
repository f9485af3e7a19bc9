import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PASSWORD } from '../database-servers.ts';

/** For each query its rows: the members' captions, as `2020/1/3`, and then the cells. */
export function askMondrian(classPath, schemaFile, port, queries: Record<string, string>) {
  const jdbc = `jdbc:postgresql://127.0.0.1:${port}/clinic?user=reader&password=${encodeURIComponent(PASSWORD)}`;
  // The quick compiler halves the time of so short a run.
  const options = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-Dfile.encoding=UTF-8'];
  const program = join(import.meta.dirname, 'AskMondrian.java');
  const output = execFileSync('java', [...options, program, pathToFileURL(schemaFile).href, jdbc], {
    input: Object.values(queries).map(oneLine).join(''),
    encoding: 'utf8',
    stdio: 'pipe',
    env: { ...process.env, CLASSPATH: classPath },
  });
  const answers = [[]];
  for (const line of output.split('\n')) {
    if (line) answers.at(-1).push(line.split('\t').map(rounded));
    else answers.push([]);
  }
  return Object.fromEntries(Object.keys(queries).map((name, at) => [name, answers[at]]));
}

const oneLine = (mdx) => `${mdx.replaceAll('\n', ' ')}\n`;

/** A number to six decimals, and anything else as it is. */
export function rounded(value) {
  const isNumber = value !== '' && value !== null && Number.isFinite(Number(value));
  return isNumber ? Number(Number(value).toFixed(6)) : (value ?? '');
}
