import { JSON_DEFAULTS, JSON_FIELD, type JsonSource } from '../../entities/json-source.ts';
import { bareTable } from '../bare-source.ts';
import { renameInSource } from '../refit/renames.ts';
import type { SourceTable, Spec } from '../spec.ts';

/** Makes the source table of this name raw JSON, and adds it if there is none. */
export function setJsonSource(spec: Spec, name: string, json: JsonSource = JSON_DEFAULTS): Spec {
  const known = spec.source.find((table) => table.name === name);
  const table: SourceTable = {
    ...(known ?? bareTable(name)),
    json,
    fields: known?.json ? known.fields : [JSON_FIELD],
  };
  const source = known
    ? spec.source.map((each) => (each === known ? table : each))
    : [...spec.source, table];
  return { ...spec, source };
}

export function removeSourceTable(spec: Spec, name: string): Spec {
  return { ...spec, source: spec.source.filter((table) => table.name !== name) };
}

/** Whatever reads the table follows it. */
export function renameSourceTable(spec: Spec, from: string, to: string): Spec {
  const table = (name: string): string => (name === from ? to : name);
  const renamed = renameInSource(spec, { table, field: (_, name) => name });
  return {
    ...renamed,
    source: renamed.source.map((each) => ({ ...each, name: table(each.name) })),
  };
}
