import { isAbsolute } from 'node:path';
import type { Spec } from '../../spec/mapping/spec.ts';
import { builtInTarget } from '../../spec/target/built-in-targets.ts';
import { followReportLink, reportLink } from './report-link.ts';

// A spec names a model's file as it does its report: from its own folder, which "Save as" changes.

export function withModelFileAbsolute(spec: Spec, specPath: string): Spec {
  const { target } = spec;
  if (typeof target !== 'string' || builtInTarget(target.toLowerCase())) return spec;
  return { ...spec, target: followReportLink(specPath, target) };
}

export function withModelFileLinked(spec: Spec, specPath: string): Spec {
  const { target } = spec;
  if (typeof target !== 'string' || !isAbsolute(target)) return spec;
  return { ...spec, target: reportLink(specPath, target) };
}
