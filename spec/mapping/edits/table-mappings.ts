import { expandPreset } from '../../relations/presets.ts';
import type { TargetModel } from '../../target/target-model.ts';
import { findMapping } from '../find-mapping.ts';
import { defaultMappingId, NO_NOTES, type Spec, type TableMapping } from '../spec.ts';
import { editMapping } from './edit-mapping.ts';
import { followRenames } from './follow-renames.ts';

/** The id that `addMapping` gives to the next mapping of this pair. */
export function nextMappingId(spec: Spec, from: string, to: string): string {
  const first = defaultMappingId(from, to);
  let id = first;
  for (let number = 2; findMapping(spec, id); number++) id = `${first} ${number}`;
  return id;
}

/** Adds a mapping at the end, also where the pair already has one. */
export function addMapping(spec: Spec, from: string, to: string): Spec {
  const id = nextMappingId(spec, from, to);
  const mapping = { id, from, to, key: [], ...NO_NOTES, fields: [] };
  return { ...spec, mappings: [...spec.mappings, mapping] };
}

export function removeMapping(spec: Spec, id: string): Spec {
  if (!findMapping(spec, id)) return spec;
  return { ...spec, mappings: spec.mappings.filter((mapping) => mapping.id !== id) };
}

export function setKey(spec: Spec, id: string, key: readonly string[]): Spec {
  return editMapping(spec, id, (mapping) => {
    mapping.key = key.filter((part) => part.trim() !== '');
  });
}

/** A blank condition removes the filter. */
export function setFilter(spec: Spec, id: string, condition: string): Spec {
  return editMapping(spec, id, (mapping) => {
    mapping.where = condition.trim() === '' ? undefined : condition;
  });
}

type RowSettings = Pick<TableMapping, 'steps' | 'preset' | 'fallback' | 'incremental'>;

/** What is not given stays as it is. */
export function setRowSettings(spec: Spec, id: string, settings: RowSettings): Spec {
  const changed = editMapping(spec, id, (mapping) => {
    Object.assign(mapping, settings);
    if (mapping.steps?.length === 0) mapping.steps = undefined;
  });
  return followRenames(spec, changed, findMapping(spec, id)?.steps, settings.steps);
}

/** Turns a preset into the steps, key and fields that it stands for, so that they can be changed. */
export function writeOutPreset(spec: Spec, model: TargetModel, id: string): Spec {
  const written = findMapping(spec, id);
  if (!written) return spec;
  return editMapping(spec, id, (mapping) => Object.assign(mapping, expandPreset(written, model)));
}
