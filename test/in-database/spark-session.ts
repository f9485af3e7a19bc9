import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const PYTHON = process.env.PYSPARK_PYTHON ?? 'python3';
const SCRIPT = fileURLToPath(new URL('./spark-session.py', import.meta.url));

/** Spark in local mode, with its tables in the folder. It answers statements in their order. */
export function startSpark(cwd: string) {
  if (spawnSync(PYTHON, ['-c', 'import pyspark']).status !== 0 || spawnSync('java').error) {
    throw new Error(
      'This test needs Java 17 or later and pyspark 4. Install both with\n' +
        '  micromamba create -p ./out/spark -c conda-forge pyspark openjdk=17\n' +
        'and put out/spark/bin on the PATH, or name a Python that has pyspark in PYSPARK_PYTHON.',
    );
  }
  const env = { ...process.env, SPARK_LOCAL_IP: '127.0.0.1', PYSPARK_PYTHON: PYTHON };
  const child = spawn(PYTHON, [SCRIPT], { cwd, env, stdio: ['pipe', 'pipe', 'inherit'] });
  const ended = once(child, 'close');
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    async query(sql) {
      child.stdin.write(`${JSON.stringify(sql)}\n`);
      const { value = '{"error": "Spark has stopped."}' } = await answers.next();
      const { rows, error } = JSON.parse(value);
      if (error) throw new Error(error);
      return rows;
    },
    async stop() {
      child.stdin.end();
      await ended;
    },
  };
}
