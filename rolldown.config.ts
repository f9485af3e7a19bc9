import { defineConfig } from 'rolldown';

// Libraries are bundled because loading hundreds of small modules would cost more than a small
// scan does. Each command's code is a chunk of its own, loaded when that command runs.
export default defineConfig({
  input: { warren: 'cli/main.ts' },
  platform: 'node',
  external: ['@duckdb/node-bindings'],
  transform: { target: 'node20.19' },
  output: { dir: 'dist', format: 'esm', chunkFileNames: '[name]-[hash].js', cleanDir: true },
});
