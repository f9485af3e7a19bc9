import { isError, mappingProblem, type Problem } from '../mapping/check/problem.ts';
import { byTargetTable } from '../mapping/resolve/load-order.ts';
import type { ResolvedMapping } from '../mapping/resolve/resolved-mapping.ts';
import { STEM_TABLE } from '../target/stem-table.ts';
import type { TargetTable } from '../target/target-model.ts';
import type { Incremental } from './incremental.ts';
import { identifyingFields, voidedField } from './row-identity.ts';

/** `mappings` are all that run, routes too. */
export function checkIncremental(mappings: readonly ResolvedMapping[]): Problem[] {
  return [...byTargetTable(mappings)].flatMap(([table, loads]) => {
    const first = loads.find(({ mapping }) => mapping.incremental);
    if (!first) return [];
    return loads.flatMap((load): Problem[] => {
      const fault = faultOf(load, table, first);
      return fault ? [mappingProblem('error', (load.route ? first : load).mapping, fault)] : [];
    });
  });
}

function faultOf(
  load: ResolvedMapping,
  table: TargetTable,
  first: ResolvedMapping,
): string | undefined {
  const written = load.mapping.incremental;
  if (load.route || table.name === STEM_TABLE) {
    return 'The stem table and the tables that it fills are replaced on each run. Remove "incremental".';
  }
  if (!written) {
    if (table.kind === 'dimension') return undefined;
    return `${table.name} keeps its rows, since "${first.mapping.id}" is incremental. Give this mapping "incremental: { by: keys, deleted: delete }".`;
  }
  if (table.kind && table.kind !== 'fact' && table.kind !== 'dimension') {
    return `Only a fact, a dimension or a plain table can be loaded in parts, and ${table.name} is none. Remove "incremental".`;
  }
  return (
    stampFault(written) ??
    identityFault(load, table) ??
    policyFault(load, written, table) ??
    (table.kind === 'dimension' ? undefined : unitFault(load, written))
  );
}

function stampFault({ by, columns, lookBack }: Incremental): string | undefined {
  if (by === 'keys') {
    if (columns.length === 0 && lookBack === undefined) return undefined;
    return '"by: keys" compares all rows. Remove "columns" and "lookBack", or choose audit or version.';
  }
  if (columns.length > 0) return undefined;
  return by === 'audit'
    ? 'List in "columns" the fields that say when a row was made or changed.'
    : 'Name in "columns" the field that holds the version.';
}

function identityFault(
  { mapping, key, id, fills, problems }: ResolvedMapping,
  table: TargetTable,
): string | undefined {
  if (problems.some(isError)) return undefined;
  const hasPer = !!mapping.incremental?.per.length;
  if (key.length === 0 && (!hasPer || id?.isNumbered)) {
    return 'A later run must know each source row again. Give the mapping a "key".';
  }
  const fields = identifyingFields(table, id?.field);
  if (fields.length === 0) {
    return `A later run must find each row of ${table.name} again. Give the table an id, a primary key or a "grain".`;
  }
  const empty = fields.find((field) => !fills.some((fill) => fill.field === field));
  if (!empty || id) return undefined;
  return `A later run finds each row of ${table.name} by ${empty.name}. Give that field a rule.`;
}

function policyFault(
  { fills, incremental }: ResolvedMapping,
  { voidedWhen, voided, deleted }: Incremental,
  table: TargetTable,
): string | undefined {
  const flag = voidedField(table);
  if (voided && voidedWhen === undefined) return 'Say in "voidedWhen" which rows are voided.';
  if ([voided, deleted].includes('flag') && !flag) {
    return `To flag rows, give a field of ${table.name} the role "voided".`;
  }
  if (voided === 'flag' && fills.some(({ field, isImplied }) => field === flag && !isImplied)) {
    return `"voidedWhen" fills ${flag?.name}. Remove that field's rule.`;
  }
  if (table.kind !== 'dimension') return undefined;
  if (voidedWhen !== undefined && incremental?.voided === 'delete') {
    return 'A dimension keeps its members, since facts point to them. Set "voided" to flag.';
  }
  if (deleted !== 'delete') return undefined;
  return 'A dimension keeps its members, since facts point to them. Set "deleted" to keep or flag.';
}

/** A unit that the steps leave without rows cannot be told from one that an export does not have. */
function unitFault({ incremental }: ResolvedMapping, written: Incremental): string | undefined {
  if (!incremental || incremental.isEarly || incremental.deleted !== 'keep') return undefined;
  if (written.deleted === 'keep') return undefined;
  return (
    `The steps make or mix the ${written.per.length > 0 ? 'values in "per"' : 'keys'}, so a row that they no longer give would stay. ` +
    'Name in "per" what each source row belongs to, or if the source is always whole, set "deleted" to delete.'
  );
}
