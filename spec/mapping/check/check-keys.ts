import { fieldNamesOf, nodesOf } from '../../expression/typed.ts';
import { checkReads } from '../../relations/check-reads.ts';
import { type Pipeline, rowsBehind } from '../../relations/resolve/pipeline.ts';
import { STEM_TABLE } from '../../target/stem-table.ts';
import { isRequired, type TargetTable } from '../../target/target-model.ts';
import { checkBridges } from '../../warehouse/check/check-bridges.ts';
import { needsNoMapping } from '../../warehouse/filled-by-warren.ts';
import { byTargetTable, loadOrder, type MappingsByTable } from '../resolve/load-order.ts';
import {
  type Fill,
  isRoute,
  type ReferenceFill,
  type ResolvedMapping,
} from '../resolve/resolved-mapping.ts';
import { fillProblem, mappingProblem, type Problem } from './problem.ts';

type Finding = Pick<Problem, 'severity' | 'message'>;

interface Load {
  readonly tables: MappingsByTable;
  readonly byName: ReadonlyMap<string, readonly ResolvedMapping[]>;
  readonly circular: ReadonlySet<unknown>;
}

/** What only shows between mappings: their keys, ids, references and what they read. */
export function checkKeys(mappings: readonly ResolvedMapping[]): Problem[] {
  const tables = byTargetTable(mappings);
  const byName = new Map([...tables].map(([table, loads]) => [table.name, loads]));
  const load: Load = { tables, byName, circular: loadOrder(tables).circular };

  const problems = [...checkReads(mappings, tables, load.circular), ...checkBridges(mappings)];
  for (const [table, loads] of tables) {
    const hasOwnIds = table.name !== STEM_TABLE && table.kind !== 'bridge';
    if (hasOwnIds) problems.push(...checkIdSpace(loads));
    for (const { mapping, fills, input } of loads.filter(({ route }) => !route)) {
      for (const fill of fills) {
        const finding =
          fill.kind === 'reference'
            ? checkReference(fill, table, load)
            : checkValue(fill, input, load);
        if (finding) problems.push(fillProblem(finding.severity, mapping, fill, finding.message));
      }
    }
  }
  return problems;
}

function error(message: string): Finding {
  return { severity: 'error', message };
}

function todo(message: string): Finding {
  return { severity: 'todo', message };
}

function checkValue(
  fill: Fill,
  input: Pipeline | undefined,
  { byName }: Load,
): Finding | undefined {
  if (fill.kind === 'concept' && fill.several === 'rows' && !fill.fansOut) {
    return error(
      'Another field already gives a row for each concept. Set "several" to lowest here.',
    );
  }
  const loads = fill.field.references && byName.get(fill.field.references.table);
  return loads && !(input && isLoadedId(fill, input)) ? checkCopiedId(fill, loads) : undefined;
}

function checkReference(fill: ReferenceFill, own: TargetTable, load: Load): Finding | undefined {
  if (fill.table.name === STEM_TABLE) {
    return error('Its rows get their ids in the tables that they go to. Reference one of those.');
  }
  if (load.circular.has(fill)) {
    return error(
      `${own.name} and ${fill.table.name} reference each other. Remove one of the references.`,
    );
  }
  // A dimension gives such a row a member. `checkDimensions` judges its rule.
  const isToOwnRow = fill.table === own && own.kind !== 'dimension';
  if (isToOwnRow && isRequired(fill.field)) {
    return error('A required field cannot reference its own table.');
  }
  const { rule } = fill.written;
  if (isToOwnRow && rule?.kind === 'reference' && (rule.missing ?? 'empty') !== 'empty') {
    return error(
      'A reference to its own table is left empty where it finds nothing. Remove "missing".',
    );
  }
  const stem = load.byName.get(STEM_TABLE) ?? [];
  const loads = (load.tables.get(fill.table) ?? []).flatMap((each) => (each.route ? stem : each));
  return checkReferencedKey(fill, loads);
}

function checkReferencedKey(
  { table, key, field }: ReferenceFill,
  loads: readonly ResolvedMapping[],
): Finding | undefined {
  if (field.references && field.references.table !== table.name) {
    return error(
      `It holds ids of ${field.references.table}, not of ${table.name}. Reference that table.`,
    );
  }
  if (needsNoMapping(table)) return undefined;
  if (loads.length === 0) {
    return todo(`Nothing loads ${table.name} yet. Map a table to it.`);
  }
  if (!loads[0]?.id) {
    return error(`${table.name} has no id field to reference.`);
  }
  const lengths = loads.map((load) => load.mapping.key.length || load.key.length);
  const length = lengths.find((parts) => parts > 0);
  if (!length) {
    return todo(`The rows of ${table.name} have no key to find them by. Give its mapping a key.`);
  }
  if (lengths.includes(key.length)) return undefined;
  const message =
    length === 1
      ? `The key of ${table.name} is a single value. Give this reference one field or expression.`
      : `The key of ${table.name} has ${length} parts. List as many fields, in the key's order.`;
  return error(message);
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
    ? todo(`${table} gets new ids, which the source lacks. ${remedy}`)
    : { severity: 'warning', message: `Nothing checks that this id is in ${table}. ${remedy}` };
}

function checkIdSpace(loads: readonly ResolvedMapping[]): Problem[] {
  const first = loads.find(isRoute) ?? loads[0];
  if (!first || loads.length < 2) return [];
  const keys = new Map<string, string>();
  return loads.flatMap(({ mapping, id }): Problem[] => {
    if (id?.isNumbered !== first.id?.isNumbered) {
      const message = `Of this mapping and "${first.mapping.id}", one fills ${id?.field.name} and the other has it numbered, so their ids could clash. Give both a key.`;
      return [mappingProblem('todo', mapping, message)];
    }
    if (mapping.key.length === 0) return [];
    const rows = JSON.stringify([mapping.from, mapping.steps, mapping.key, mapping.where]);
    const twin = keys.get(rows);
    keys.set(rows, twin ?? mapping.id);
    if (!twin) return [];
    const message = `"${twin}" gives these rows the same key, so all would be rejected as repeats. Add a part of its own to the key, such as 'second'.`;
    return [mappingProblem('error', mapping, message)];
  });
}
