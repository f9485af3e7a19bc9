import { requireReadableSize } from '../yaml/read-yaml.ts';
import type { Spec } from './spec.ts';
import { readDocument } from './yaml/read-document.ts';
import { readQuickly } from './yaml/read-quickly.ts';

/** Throws a `Failure` that gives the line and the remedy for each mistake. */
export function parseSpec(yaml: string, fileName = 'The spec'): Spec {
  requireReadableSize(yaml, fileName);
  return readQuickly(yaml) ?? readDocument(yaml, fileName);
}
