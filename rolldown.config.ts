import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { defineConfig, type Plugin, type RolldownOptions } from 'rolldown';
import { bundleExample } from './examples/clinic/bundle-example.ts';
import { apiDeclarations } from './scripts/build/api-declarations.ts';
import { thirdPartyNotices } from './scripts/build/third-party-notices.ts';

const API = 'api/index.ts';

// `cleanDir` would also remove dist/workbench, which Vite builds.
const removeOldChunks: Plugin = {
  name: 'remove-old-chunks',
  generateBundle(): void {
    const names = existsSync('dist') ? readdirSync('dist') : [];
    for (const name of names.filter((each) => each.endsWith('.js'))) rmSync(`dist/${name}`);
  },
};

// As in Vite, which runs the tests: `import text from './file.R?raw'`.
const rawText: Plugin = {
  name: 'raw-text',
  load: {
    filter: { id: /\?raw$/ },
    handler: (id) => ({ code: readFileSync(id.replace(/\?raw$/, ''), 'utf8'), moduleType: 'text' }),
  },
};

// Node's loader of ES modules costs a short command a tenth of its time, so dist/ is CommonJS.
const markCommonJs: Plugin = {
  name: 'mark-commonjs',
  generateBundle(): void {
    this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' });
  },
};

// Libraries are bundled because loading hundreds of small modules would cost more than a small
// scan does. Each command's code is a chunk of its own, loaded when that command runs.
const bundles: RolldownOptions = {
  input: {
    warren: 'cli/main.ts',
    api: API,
    job: 'host/jobs/job-process.ts',
    desktop: 'electron/main.ts',
    'desktop-host': 'electron/host-process.ts',
  },
  platform: 'node',
  external: ['@duckdb/node-bindings', 'electron'],
  transform: { target: 'node20.19' },
  plugins: [
    removeOldChunks,
    rawText,
    markCommonJs,
    bundleExample(),
    apiDeclarations(API),
    thirdPartyNotices(),
  ],
  output: {
    dir: 'dist',
    format: 'cjs',
    strict: true,
    dynamicImportInCjs: false,
    chunkFileNames: '[name]-[hash].js',
  },
};

// A sandboxed preload script must be a single CommonJS file.
const preload: RolldownOptions = {
  input: 'electron/preload.ts',
  external: ['electron'],
  output: { file: 'dist/desktop-preload.cjs', format: 'cjs' },
};

export default defineConfig([bundles, preload]);
