import { uniqBy } from 'es-toolkit/array';
import memoize from 'memoize';
import { nodesOf, type Typed } from '../../spec/expression/typed.ts';
import type {
  Pipeline,
  ResolvedStep,
  Rows,
  Summary,
} from '../../spec/relations/resolve/pipeline.ts';
import { GROUP_PREFIX } from '../../spec/relations/table-names.ts';

export interface FieldName {
  readonly table: string;
  readonly field: string;
}

/** For use in a map or a set. */
export function fieldKey({ table, field }: FieldName): string {
  return `${table}\0${field}`;
}

/** Leads back through relations and steps to the stored tables. What raw SQL gives starts there. */
interface Lineage {
  /** By the name of each field: the fields that its values are made from. */
  readonly origins: ReadonlyMap<string, readonly FieldName[]>;
  /** The fields that decide which rows there are: those in joins, filters, groups and orders. */
  readonly deciding: readonly FieldName[];
}

export const lineageOf = memoize(({ from, steps }: Pipeline): Lineage => trace(from, steps), {
  cache: new WeakMap(),
});

export function originsOf(values: readonly Typed[], origins: Lineage['origins']): FieldName[] {
  const read = values.flatMap(nodesOf).flatMap((node) => (node.kind === 'field' ? node.name : []));
  return distinct(read.flatMap((name) => origins.get(name) ?? []));
}

function lineageOfRows(rows: Rows): Lineage {
  if (rows.kind === 'relation') return lineageOf(rows.pipeline);
  if (rows.kind === 'members' && rows.of.kind === 'relation') {
    const { from, steps } = rows.of.pipeline;
    const at = steps.indexOf(rows.merge);
    const [member, group] = [trace(from, steps.slice(0, at)), trace(from, steps.slice(0, at + 1))];
    const ofGroup = [...group.origins].map(([name, of]) => [GROUP_PREFIX + name, of] as const);
    return { origins: new Map([...member.origins, ...ofGroup]), deciding: group.deciding };
  }
  const { name: table, fields } = rows.table;
  const inputs = rows.kind === 'sql' ? rows.inputs : [];
  return {
    origins: new Map(fields.map(({ name: field }) => [field, [{ table, field }]])),
    deciding: inputs.flatMap((input) => {
      const { origins, deciding } = lineageOfRows(input.rows);
      return [...deciding, ...input.fields.flatMap((field) => origins.get(field) ?? [])];
    }),
  };
}

function trace(from: Rows, steps: readonly ResolvedStep[]): Lineage {
  const deciding: FieldName[] = [];
  const read = (rows: Rows): Lineage['origins'] => {
    const lineage = lineageOfRows(rows);
    deciding.push(...lineage.deciding);
    return lineage.origins;
  };
  let origins = read(from);
  for (const step of steps) {
    const after = new Map([...origins, ...newFields(step, origins, read)]);
    // Only a join's condition can name the fields that its step brings.
    deciding.push(...originsOf(decidingValues(step), step.kind === 'join' ? after : origins));
    origins = after;
  }
  return { origins, deciding: distinct(deciding) };
}

type Origins = Lineage['origins'];
type NewField = readonly [name: string, origins: readonly FieldName[]];

function newFields(step: ResolvedStep, before: Origins, read: (rows: Rows) => Origins): NewField[] {
  const made = ({ name, value }: Pick<Summary, 'name' | 'value'>): NewField => [
    name,
    originsOf(value ? [value] : [], before),
  ];
  switch (step.kind) {
    case 'filter':
    case 'pick':
      return [];
    case 'derive':
      return [made(step)];
    case 'group':
      return [...step.keys, ...step.aggregates].map(made);
    case 'window':
      return step.values.map(made);
    case 'merge':
      return [step.start, step.end, ...step.aggregates].map(made);
    case 'unnest':
      return Object.values(step.names).map((name) => made({ name, value: step.json }));
    case 'periods':
      return [step.start, step.end].map((name) => [name, originsOf([step.from, step.to], before)]);
    case 'unpivot':
      return step.written.kind === 'unpivot'
        ? [[step.written.value, originsOf(step.values, before)]]
        : [];
    case 'join': {
      const joined = read(step.rows);
      return [...step.joined].map(([name, own]) => [name, joined.get(own) ?? []]);
    }
    case 'union': {
      const parts = [before, ...step.parts.map(read)];
      return step.fields.map(({ name, from }) => [
        name,
        distinct(from.flatMap((field, at) => (field && parts[at]?.get(field)) || [])),
      ]);
    }
  }
}

function decidingValues(step: ResolvedStep): readonly Typed[] {
  switch (step.kind) {
    case 'filter':
      return [step.condition];
    case 'join':
      return step.terms.map(({ condition }) => condition);
    case 'group':
      return step.keys.map(({ value }) => value);
    case 'pick':
    case 'window':
      return [...step.per, ...step.order.map(({ value }) => value)];
    case 'merge':
      return [step.start.value, step.end.value, ...step.per, ...step.member];
    case 'periods':
      return [step.from, step.to];
    case 'unnest':
      return [step.json];
    default:
      return [];
  }
}

function distinct(fields: readonly FieldName[]): FieldName[] {
  return uniqBy(fields, fieldKey);
}
