import { join } from 'node:path';
import { projectOf as openProject } from '../host/spec/open-spec.ts';
import { parseSpec } from '../spec/mapping/parse-spec.ts';
import { scratchFolder } from './scratch-folder.ts';

/** `{ t: { id: 'integer key', name: 'varchar(5) required' } }` as a target model. */
export function modelOf(tables) {
  const field = ([name, words]) => ({
    name,
    type: words.replace(/ (key|required)/g, ''),
    required: words.includes(' required'),
    primaryKey: words.includes(' key'),
  });
  const table = ([name, fields]) => ({ name, fields: Object.entries(fields).map(field) });
  return { name: 'test', tables: Object.entries(tables).map(table) };
}

/** JSON is YAML, so a test writes its spec as the file would have it. */
export function specText({ tables, ...rest }) {
  return JSON.stringify({ version: 1, target: tables ? modelOf(tables) : 'cdm-5.4', ...rest });
}

/** A spec that holds its own model and names no file. */
export function projectOf(parts) {
  const spec = parseSpec(specText(parts));
  return { spec, model: spec.target };
}

/** Any spec, as if opened in a folder with the files of `beside`. */
export function projectFor(parts, beside = {}) {
  return openProject(parseSpec(specText(parts)), join(scratchFolder(beside), 'spec.yaml'));
}
