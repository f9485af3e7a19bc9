import { readFileSync } from 'node:fs';
import type { Plugin } from 'rolldown';
import { clinicFiles } from './clinic-files.ts';

/** Puts the clinic's files and spec into dist/example, so that the package needs no generator. */
export function bundleExample(): Plugin {
  return {
    name: 'bundle-example',
    generateBundle(): void {
      const emit = (name: string, source: Uint8Array): string =>
        this.emitFile({ type: 'asset', fileName: `example/${name}`, source });
      for (const [name, bytes] of clinicFiles()) emit(`source/${name}`, bytes);
      emit('spec.yaml', readFileSync('examples/clinic/spec.yaml'));
    },
  };
}
