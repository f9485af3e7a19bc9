import { type Document, isScalar, parse, visit } from 'yaml';
import { patchDocument } from '../../mapping/yaml/patch-document.ts';
import type { TargetModel } from '../target-model.ts';
import type { ModelFile } from './model-file.ts';
import { modelFromFile } from './model-from-file.ts';
import { modelToFile } from './model-to-file.ts';
import { readModelFile } from './parse-model.ts';

const LINE_WIDTH = 100;
const SLACK = 20;

/** The model as YAML, which differs from the earlier text only where it was edited. */
export function printModel(model: TargetModel, earlierYaml: string): string {
  const { content, document } = readModelFile(earlierYaml, 'The earlier model');
  const before = modelToFile(modelFromFile(content));
  const after = modelToFile(model);
  if (JSON.stringify(before) === JSON.stringify(after)) return earlierYaml;
  carryRenames(document, before, after);
  const oneLiners: { flow?: boolean }[] = [];
  visit(document, {
    Collection(_key, node) {
      if (node.flow && node.items.length > 0) oneLiners.push(node);
    },
  });
  patchDocument(document, before, after);
  for (const node of oneLiners) node.flow = true;

  // A field on one long line must not be folded because another was edited.
  const lines = earlierYaml.split(/\r?\n/);
  const lineWidth = lines.reduce((most, line) => Math.max(most, line.length + SLACK), LINE_WIDTH);
  const printed = document.toString({ lineWidth });
  const tight = earlierYaml.includes('[ ') ? printed : withTightLists(printed);
  const isSame = JSON.stringify(parse(tight)) === JSON.stringify(parse(printed));
  const yaml = isSame ? tight : printed;
  return earlierYaml.includes('\r\n') ? yaml.replaceAll('\n', '\r\n') : yaml;
}

/** The `yaml` library pads lists as it does maps, where most people write `[a, b]`. */
function withTightLists(yaml: string): string {
  return yaml.replace(/\[ ([^[\]\n]*) \]/g, '[$1]');
}

/** A new name in the place of one that is gone is the same table or field, and keeps its comments. */
function carryRenames(document: Document, before: ModelFile, after: ModelFile): void {
  type Named = ModelFile['tables'][number] | ModelFile['tables'][number]['fields'][number];
  const carry = (had: Named[], wanted: Named[], ...path: (string | number)[]): void => {
    const lacks = (items: Named[], item: Named): boolean =>
      items.every(({ name }) => name !== item.name);
    for (const [at, old] of had.entries()) {
      const fresh = wanted[at];
      const node = document.getIn([...path, at, 'name'], true);
      if (!fresh || !isScalar(node) || !lacks(wanted, old) || !lacks(had, fresh)) continue;
      node.value = fresh.name;
      old.name = fresh.name;
    }
  };
  carry(before.tables, after.tables, 'tables');
  for (const [at, table] of before.tables.entries()) {
    const fields = after.tables.find(({ name }) => name === table.name)?.fields ?? [];
    carry(table.fields, fields, 'tables', at, 'fields');
  }
}
