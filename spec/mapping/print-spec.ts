import { Document } from 'yaml';
import { requireReadableSize } from '../yaml/read-yaml.ts';
import { LINE_WIDTH } from '../yaml/save/layout.ts';
import { patchNode } from '../yaml/save/patch-node.ts';
import { patchYaml } from '../yaml/save/patch-yaml.ts';
import { parseSpecAgain } from './parse-spec.ts';
import type { Spec } from './spec.ts';
import type { SpecFile } from './yaml/spec-file.ts';
import { toFile } from './yaml/to-file.ts';

/**
 * The spec as YAML. Given the text that the spec was read from, it changes only what was edited,
 * so that the user's comments, order and short forms stay.
 */
export function printSpec(spec: Spec, earlierYaml?: string): string {
  const file = toFile(spec);
  const yaml = earlierYaml === undefined ? printNew(file) : patchYaml(earlierYaml, file, readFile);
  // What is saved must open again.
  requireReadableSize(yaml, 'The spec');
  return yaml;
}

function printNew(file: SpecFile): string {
  const document = new Document();
  document.contents = patchNode(undefined, { path: [], before: undefined, after: file });
  return document.toString({ lineWidth: LINE_WIDTH });
}

function readFile(yaml: string): SpecFile {
  return toFile(parseSpecAgain(yaml, 'The earlier spec'));
}
