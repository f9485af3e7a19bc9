import { operandsOf, type Typed } from '../../../spec/expression/typed.ts';
import { digestOf, type IncrementalMapping, linkOf } from './memory.ts';

/** What is said about a spec, and where. */
const INCIDENTAL = ['written', 'before', 'after', 'from', 'table', 'rows', 'description'];

/**
 * Marks the rows that the mapping has loaded. It changes with its key, since the units that were
 * remembered then mean nothing.
 */
export function ownerOf(resolved: IncrementalMapping): string {
  const { mapping, key, incremental } = resolved;
  const parts = [key, incremental.unit].map((values) => values.map(outline));
  return digestOf([mapping.id, parts, linkOf(resolved)]).slice(0, 8);
}

/** Without conversions, so that a database can follow an export of itself. */
function outline(value: Typed): unknown {
  if (value.kind === 'convert') return outline(value.value);
  const word = 'name' in value ? value.name.toLowerCase() : 'value' in value && value.value;
  return [word, ...operandsOf(value).map(outline)];
}

/** Changes with whatever in the spec could give a source row other values. */
export function fingerprintOf(resolved: IncrementalMapping): string {
  const { where, key, fills, target, incremental } = resolved;
  const { input, ...settings } = incremental;
  const referenced = fills.flatMap((fill) => (fill.kind === 'reference' ? fill.table : []));
  const omits = (name: string, part: unknown): boolean =>
    (typeof part === 'number' && (name === 'start' || name === 'end')) ||
    (INCIDENTAL.includes(name) && (name === 'description' || isTableOrWriting(part)));
  const parts = [where, key, fills, target, referenced, settings, input.steps];
  return digestOf(parts, omits).slice(0, 16);
}

/** A typed expression has a `type`, and neither a table nor what was written has one. */
function isTableOrWriting(part: unknown): boolean {
  return typeof part === 'object' && part !== null && !Array.isArray(part) && !('type' in part);
}
