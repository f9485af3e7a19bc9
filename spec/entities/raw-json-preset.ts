import { jsonPathFault } from '../expression/formats/json-path.ts';
import { spellField, spellText } from '../expression/spelling.ts';
import type { Expansion } from '../relations/presets.ts';
import type { Preset } from '../relations/relation.ts';
import { JSON_DEFAULTS, JSON_FIELD } from './json-source.ts';

/** A server may commit an entity after later ones, so a poll starts this many versions back. */
const LOOK_BACK = 100;

/** Lands each version of each entity as it came. A version is known by the hash of its text. */
export function rawJson({ json, entity = '', version = JSON_DEFAULTS.version }: Preset): Expansion {
  const text = spellField(json ?? JSON_FIELD.name);
  const digest = `sha256(${text})`;
  const stamp = `cast(${valueAt(version, text)} as integer)`;
  return {
    steps: [
      {
        kind: 'pick',
        which: 'first',
        per: [digest],
        order: [digest],
        reason: 'its text repeats',
      },
    ],
    key: [valueAt(entity, text), digest],
    fields: { entity_id: valueAt(entity, text), version: stamp, digest, json: text },
    incremental: { by: 'version', columns: [stamp], per: [digest], lookBack: LOOK_BACK },
  };
}

function valueAt(path: string, json: string): string {
  return `json_value(${json}, ${spellText(path)})`;
}

export function rawJsonFault({ entity, version }: Preset): string | undefined {
  if (!entity) return 'The preset raw_json needs "entity". Give the path of the id, such as $._id.';
  return jsonPathFault(entity) ?? jsonPathFault(version ?? JSON_DEFAULTS.version);
}
