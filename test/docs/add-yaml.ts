import { parse, stringify } from 'yaml';

/** Adds a fragment to a YAML file's text as a reader would: each key and item where it belongs. */
export function addYaml(whole: string, fragment: string) {
  return stringify(merged(parse(whole), parse(fragment)));
}

function merged(old, added) {
  if (Array.isArray(old) && Array.isArray(added)) return mergedList(old, added);
  if (old?.constructor !== Object || added?.constructor !== Object) return added;
  const changed = Object.entries(added).map(([key, value]) => [key, merged(old[key], value)]);
  return { ...old, ...Object.fromEntries(changed) };
}

const nameOf = (item) => item.name ?? item.to;

function mergedList(old, added) {
  const list = [...old];
  for (const item of added) {
    const at = list.findIndex((it) => nameOf(item) && nameOf(it) === nameOf(item));
    if (at < 0) list.push(item);
    else list[at] = merged(list[at], item);
  }
  return list;
}
