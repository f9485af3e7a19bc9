import { dirname, isAbsolute } from 'node:path';
import type { Spec } from '../../spec/mapping/spec.ts';
import { builtInTarget } from '../../spec/target/built-in-targets.ts';
import { linkedOwnFile, linkTo } from './links.ts';

// A spec names a model's file from its own folder, which "Save as" changes.

export function withModelFileAbsolute(spec: Spec, specPath: string): Spec {
  const { target } = spec;
  if (typeof target !== 'string' || builtInTarget(target.toLowerCase())) return spec;
  return { ...spec, target: linkedOwnFile(dirname(specPath), target) };
}

export function withModelFileLinked(spec: Spec, specPath: string): Spec {
  const { target } = spec;
  if (typeof target !== 'string' || !isAbsolute(target)) return spec;
  return { ...spec, target: linkTo(specPath, target) };
}
