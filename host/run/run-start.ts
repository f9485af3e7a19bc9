import { hash } from 'node:crypto';
import type { RunStart } from '../../loader/audit/journal.ts';
import type { Project } from '../spec/open-spec.ts';

const FINGERPRINT_DIGITS = 16;

/** The fingerprint is of the spec and its model as they were read, so a YAML comment is no change. */
export function runStart({ spec, model }: Project): RunStart {
  const content = JSON.stringify([spec, model], (_key, value) =>
    value instanceof Map ? [...value] : value,
  );
  const digest = hash('sha256', content);
  return { started: new Date().toISOString(), spec: digest.slice(0, FINGERPRINT_DIGITS) };
}
