import { requireReadableSize } from '../yaml/read-yaml.ts';
import type { Spec } from './spec.ts';
import { readDocument } from './yaml/read-document.ts';
import { readQuickly } from './yaml/read-quickly.ts';

let latest: { readonly yaml: string; readonly spec: Spec } | undefined;

/** Throws a `Failure` that gives the line and the remedy for each mistake. */
export function parseSpec(yaml: string, fileName = 'The spec'): Spec {
  requireReadableSize(yaml, fileName);
  const spec = readQuickly(yaml) ?? readDocument(yaml, fileName);
  latest = { yaml, spec };
  return spec;
}

/** For a text that was most likely the last to be read, as the file is that a save replaces. */
export function parseSpecAgain(yaml: string, fileName: string): Spec {
  return latest?.yaml === yaml ? latest.spec : parseSpec(yaml, fileName);
}
