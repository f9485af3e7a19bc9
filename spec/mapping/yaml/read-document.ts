import type { FileKind } from '../../yaml/file-issues.ts';
import { readYaml } from '../../yaml/read-yaml.ts';
import type { Spec } from '../spec.ts';
import { FORMAT_VERSION } from './format-version.ts';
import { fromFile } from './from-file.ts';
import { specFileSchema } from './spec-file.ts';

const COMMON_KEYS = (
  'mappings target source report from to key where logic comment completed fields constant ' +
  'expression values else references name type format description relations parameters steps ' +
  'preset vocabulary usagi concept missing fallback optional join filter derive union distinct ' +
  'group pick window unpivot merge kind expect reason aggregates order member columns default'
).split(' ');

const SPEC_FILE: FileKind = {
  notOne: 'This is not a spec. Start one with `warren new`.',
  otherVersion: `This Warren reads specs with "version: ${FORMAT_VERSION}". Write that, or update Warren if a newer one wrote the spec.`,
  commonKeys: COMMON_KEYS,
};

/** Slow, but it takes all of YAML, and gives each mistake with its line. */
export function readDocument(yaml: string, fileName: string): Spec {
  const { content, refuse } = readYaml(yaml, fileName, specFileSchema, SPEC_FILE);
  const { spec, issues } = fromFile(content);
  if (issues.length > 0) throw refuse(issues);
  return spec;
}
