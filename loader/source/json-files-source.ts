import { listFiles } from '../../engines/files/list-files.ts';
import { readEntities } from '../../engines/json/read-entities.ts';
import type { SourceTable } from '../../spec/mapping/spec.ts';
import { hasEnding } from '../../spec/names/has-ending.ts';
import { type Source, sourceTypeOf } from '../../spec/scan/source-types.ts';
import { jsonTable } from './json-table.ts';
import { candidatesFor } from './match-sources.ts';
import type { TextSource, TextTable } from './text-source.ts';

const JSON_FILES = sourceTypeOf({ DATA_TYPE: 'JSON' });

/** Files, of which those that the spec declares as raw JSON are not flattened. */
export async function jsonFilesSource(
  { path, type, values }: Source,
  declared: readonly SourceTable[],
  openOthers: () => Promise<TextSource>,
): Promise<TextSource> {
  const isJson = (name: string): boolean => hasEnding(name, JSON_FILES?.extensions ?? []);
  const files = listFiles(path, isJson).filter(({ name }) => type === JSON_FILES || isJson(name));
  const names = files.map(({ name }) => name);
  const encoding = values.ENCODING?.trim() || undefined;
  const raw = new Map<string, TextTable>();
  for (const { name: wanted, json } of declared) {
    if (!json) continue;
    const candidates = candidatesFor(wanted, names);
    for (const file of files.filter(({ name }) => candidates.includes(name))) {
      const table = jsonTable(file.name, () => readEntities(file, { ...json, encoding }));
      raw.set(file.name, table);
    }
  }

  // To list its tables, the flattening reader goes through every file twice.
  const needsOthers = type !== JSON_FILES || declared.some(({ json, stem }) => !json && !stem);
  const others = needsOthers ? await openOthers() : undefined;
  const within = (rest?: TextSource): TextSource => ({
    shown: path,
    tables: [...new Set([...raw.keys(), ...(rest?.tables ?? names)])],
    paths: [path, ...files.map((file) => file.path), ...(rest?.paths ?? [])],
    folders: rest?.folders ?? [],
    async open(name): Promise<TextTable> {
      const table = raw.get(name) ?? (await rest?.open(name));
      if (!table) throw new Error(`${name} is not one of the spec's tables.`);
      return table;
    },
    revealed: rest?.revealed && (async () => within(await rest.revealed?.())),
    close: async () => rest?.close(),
  });
  return within(others);
}
