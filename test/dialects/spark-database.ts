import { readFileSync } from 'node:fs';
import { startSpark } from '../in-database/spark-session.ts';

const STATEMENT = /(?:--[^\n]*|'(?:[^'\\]|\\.)*'|`[^`]*`|[^;'`])+;/gs;

/** One session runs every script, since starting `spark-sql` takes longer than most loads. */
export function sparkDatabase(folder: string) {
  const { query, stop } = startSpark(folder);
  let schemas = 0;
  return {
    dialect: 'spark',
    stop,
    run: query,
    async renew() {
      await query(`create database cdm${++schemas}`);
      await query(`use cdm${schemas}`);
    },
    async runScript(path) {
      const script = readFileSync(path, 'utf8');
      for (const statement of script.slice(0, script.lastIndexOf(';') + 1).match(STATEMENT)) {
        await query(statement.replace(/^(\s*--.*)*\s*/, '')).catch((error) => {
          throw new Error(`${error.message}\n${statement.slice(0, 300)}`);
        });
      }
    },
    async rows(table, columns) {
      const list = columns.map((name, at) => `cast(\`${name}\` as string) as c${at}`);
      return (await query(`select ${list.join() || 1} from \`${table}\``)).map(Object.values);
    },
  };
}
