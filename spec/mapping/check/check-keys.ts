import { fieldNamesOf, nodesOf } from '../../expression/typed.ts';
import { checkReads } from '../../relations/check-reads.ts';
import { type Pipeline, rowsBehind } from '../../relations/resolve/pipeline.ts';
import { STEM_TABLE } from '../../target/stem-table.ts';
import type { TargetTable } from '../../target/target-model.ts';
import { isRequired } from '../../target/target-model.ts';
import { checkBridges } from '../../warehouse/check/check-bridges.ts';
import { needsNoMapping } from '../../warehouse/filled-by-warren.ts';
import { byTargetTable, loadOrder } from '../resolve/load-order.ts';
import { type Fill, isRoute, type ResolvedMapping } from '../resolve/resolved-mapping.ts';
import type { Problem } from './problem.ts';

type Finding = Pick<Problem, 'severity' | 'message'>;

/** What only shows between mappings: their keys, ids, references and what they read. */
export function checkKeys(mappings: readonly ResolvedMapping[]): Problem[] {
  const tables = byTargetTable(mappings);
  const byName = new Map([...tables].map(([table, loads]) => [table.name, loads]));
  const { circular } = loadOrder(tables);

  const checkFill = (fill: Fill, own: TargetTable, input?: Pipeline): Finding | undefined => {
    if (fill.kind === 'concept' && fill.several === 'rows' && !fill.fansOut) {
      const message =
        'Another field already gives a row for each concept. Set "several" to lowest here.';
      return { severity: 'error', message };
    }
    if (fill.kind !== 'reference') {
      const loads = fill.field.references && byName.get(fill.field.references.table);
      return loads && !(input && isLoadedId(fill, input)) ? checkCopiedId(fill, loads) : undefined;
    }
    if (fill.table.name === STEM_TABLE) {
      const message =
        'Its rows get their ids in the tables that they go to. Reference one of those.';
      return { severity: 'error', message };
    }
    if (circular.has(fill)) {
      const message = `${own.name} and ${fill.table.name} reference each other. Remove one of the references.`;
      return { severity: 'error', message };
    }
    // A dimension gives such a row a member. `checkDimensions` judges its rule.
    const isToOwnRow = fill.table === own && own.kind !== 'dimension';
    if (isToOwnRow && isRequired(fill.field)) {
      return { severity: 'error', message: 'A required field cannot reference its own table.' };
    }
    const { rule } = fill.written;
    if (isToOwnRow && rule?.kind === 'reference' && (rule.missing ?? 'empty') !== 'empty') {
      const message =
        'A reference to its own table is left empty where it finds nothing. Remove "missing".';
      return { severity: 'error', message };
    }
    const loads = tables.get(fill.table) ?? [];
    const stem = byName.get(STEM_TABLE) ?? [];
    return checkReference(
      fill,
      loads.flatMap((load) => (load.route ? stem : load)),
    );
  };

  const problems = [...checkReads(mappings), ...checkBridges(mappings)];
  for (const [table, loads] of tables) {
    const hasOwnIds = table.name !== STEM_TABLE && table.kind !== 'bridge';
    if (hasOwnIds) problems.push(...checkIdSpace(loads));
    for (const { mapping, fills, input } of loads.filter(({ route }) => !route)) {
      for (const fill of fills) {
        const finding = checkFill(fill, table, input);
        if (!finding) continue;
        const place = { kind: 'field', mapping: mapping.id, target: fill.written.target } as const;
        problems.push({ ...finding, place });
      }
    }
  }
  return problems;
}

function checkReference(
  { table, key, field }: Fill & { kind: 'reference' },
  loads: readonly ResolvedMapping[],
): Finding | undefined {
  if (field.references && field.references.table !== table.name) {
    const message = `It holds ids of ${field.references.table}, not of ${table.name}. Reference that table.`;
    return { severity: 'error', message };
  }
  if (needsNoMapping(table)) return undefined;
  if (loads.length === 0) {
    return { severity: 'todo', message: `Nothing loads ${table.name} yet. Map a table to it.` };
  }
  if (!loads[0]?.id) {
    return { severity: 'error', message: `${table.name} has no id field to reference.` };
  }
  const lengths = loads.map((load) => load.mapping.key.length || load.key.length);
  const length = lengths.find((parts) => parts > 0);
  if (!length) {
    const message = `The rows of ${table.name} have no key to find them by. Give its mapping a key.`;
    return { severity: 'todo', message };
  }
  if (lengths.includes(key.length)) return undefined;
  const message =
    length === 1
      ? `The key of ${table.name} is a single value. Give this reference one field or expression.`
      : `The key of ${table.name} has ${length} parts. List as many fields, in the key's order.`;
  return { severity: 'error', message };
}

/** The whole numbers of a loaded table are this load's own ids. */
function isLoadedId(fill: Fill, input: Pipeline): boolean {
  const nodes = fill.kind === 'value' ? nodesOf(fill.value) : [];
  const isWhole = nodes.some((node) => node.kind === 'field' && node.storedAs === 'integer');
  return isWhole && rowsBehind([input]).some(({ kind }) => kind === 'target' || kind === 'events');
}

/** A source's own id, copied into a foreign key, points at the wrong row once ids are new. */
function checkCopiedId(fill: Fill, loads: readonly ResolvedMapping[]): Finding | undefined {
  const [load] = loads;
  if (!load || fill.kind !== 'value' || fieldNamesOf(fill.value).length === 0) return undefined;
  const table = load.target?.name;
  const remedy = `Make it a reference to ${table}.`;
  return load.id?.isNumbered
    ? { severity: 'todo', message: `${table} gets new ids, which the source lacks. ${remedy}` }
    : { severity: 'warning', message: `Nothing checks that this id is in ${table}. ${remedy}` };
}

function checkIdSpace(loads: readonly ResolvedMapping[]): Problem[] {
  const first = loads.find(isRoute) ?? loads[0];
  if (!first || loads.length < 2) return [];
  const keys = new Map<string, string>();
  return loads.flatMap(({ mapping, id }): Problem[] => {
    const place = { kind: 'mapping', mapping: mapping.id } as const;
    if (id?.isNumbered !== first.id?.isNumbered) {
      const message = `Of this mapping and "${first.mapping.id}", one fills ${id?.field.name} and the other has it numbered, so their ids could clash. Give both a key.`;
      return [{ severity: 'todo', message, place }];
    }
    if (mapping.key.length === 0) return [];
    const rows = JSON.stringify([mapping.from, mapping.steps, mapping.key, mapping.where]);
    const twin = keys.get(rows);
    keys.set(rows, twin ?? mapping.id);
    if (!twin) return [];
    const message = `"${twin}" gives these rows the same key, so all would be rejected as repeats. Add a part of its own to the key, such as 'second'.`;
    return [{ severity: 'error', message, place }];
  });
}
