import { Document } from 'yaml';
import { requireReadableSize } from '../yaml/read-yaml.ts';
import type { Spec } from './spec.ts';
import { foldUnchanged } from './yaml/fold-items.ts';
import { patchDocument } from './yaml/patch-document.ts';
import { readDocument, readLayout } from './yaml/read-document.ts';
import { readQuickly } from './yaml/read-quickly.ts';
import { toFile } from './yaml/to-file.ts';

const LAYOUT = { lineWidth: 100 };
const EARLIER = 'The earlier spec';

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
  requireReadableSize(earlierYaml, EARLIER);
  const lines = earlierYaml.replace(/\r\n?/g, '\n');
  const plain = readQuickly(lines);
  const before = toFile(plain ?? readDocument(lines, EARLIER));
  if (JSON.stringify(before) === JSON.stringify(after)) return earlierYaml;

  const folded = plain && foldUnchanged(lines, before, after);
  const document = readLayout(folded?.yaml ?? lines, EARLIER);
  patchDocument(document, before, after);
  const printed = document.toString(LAYOUT);
  const yaml = folded?.unfold(printed) ?? printed;
  return earlierYaml.includes('\r\n') ? yaml.replaceAll('\n', '\r\n') : yaml;
}
