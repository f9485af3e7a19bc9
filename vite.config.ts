import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { NONCE_PLACEHOLDER } from './host/server/nonce-placeholder.ts';
import { thirdPartyNotices } from './scripts/build/third-party-notices.ts';

export default defineConfig({
  root: 'renderer',
  // The page is served under the launch's token, so every address in it is relative.
  base: './',
  plugins: [react(), thirdPartyNotices()],
  // React Flow asks for a stand-in for older versions of React, on which the bundler warns.
  resolve: { alias: { 'react-compiler-runtime': 'react/compiler-runtime' } },
  html: { cspNonce: NONCE_PLACEHOLDER },
  build: {
    outDir: '../dist/workbench',
    emptyOutDir: true,
    // The content security policy allows no `data:` fonts.
    assetsInlineLimit: 0,
    // The first browsers with `light-dark()`, on which the two themes rest.
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
    // Loaded from the same machine, so size costs next to nothing.
    chunkSizeWarningLimit: 2000,
    reportCompressedSize: false,
  },
});
