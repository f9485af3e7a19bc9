import { Document } from 'yaml';
import { requireReadableSize } from '../yaml/read-yaml.ts';
import type { Spec } from './spec.ts';
import { patchDocument } from './yaml/patch-document.ts';
import { readDocument } from './yaml/read-document.ts';
import { toFile } from './yaml/to-file.ts';

const LAYOUT = { lineWidth: 100 };

/**
 * The spec as YAML. Given the text that the spec was read from, it changes only what was edited,
 * so that the user's comments, order and short forms stay.
 */
export function printSpec(spec: Spec, earlierYaml?: string): string {
  const yaml = print(spec, earlierYaml);
  // What is saved must open again.
  requireReadableSize(yaml, 'The spec');
  return yaml;
}

function print(spec: Spec, earlierYaml?: string): string {
  const after = toFile(spec);
  if (earlierYaml === undefined) {
    const document = new Document();
    patchDocument(document, undefined, after);
    return document.toString(LAYOUT);
  }
  const { document, spec: earlier } = readDocument(earlierYaml, 'The earlier spec');
  const before = toFile(earlier);
  if (JSON.stringify(before) === JSON.stringify(after)) return earlierYaml;
  patchDocument(document, before, after);
  const yaml = document.toString(LAYOUT);
  return earlierYaml.includes('\r\n') ? yaml.replaceAll('\n', '\r\n') : yaml;
}
