// Parses each YAML file and unpacks each workbook, and does nothing with them.
// Usage: node bench/baselines/read.js FILE…
import { readFileSync } from 'node:fs';

for (const path of process.argv.slice(2)) {
  const bytes = readFileSync(path);
  if (path.endsWith('.yaml')) (await import('js-yaml')).load(bytes.toString());
  else (await import('fflate')).unzipSync(bytes);
}
