import type { ConceptRole } from '../../../spec/concepts/concept-lookup.ts';
import { INTEGER, TEXT } from '../../../spec/target/field-type.ts';
import type { Column, Join, Query, Scalar, Select } from '../tree/nodes.ts';
import {
  all,
  call,
  choose,
  column,
  columns,
  conversion,
  equal,
  integer,
  overGroup,
  passOn,
  rowNumber,
  text,
} from '../tree/scalars.ts';
import { type Step, targetSteps } from './concept-targets.ts';
import { CONCEPT, CONCEPT_DOMAIN, codeColumns, ROLE, sameCode } from './lookup-columns.ts';
import type { TargetSearch } from './target-search.ts';

/** Some of a code's concepts, which a field takes. */
export interface Wanted {
  /** Unique in its lookup. */
  readonly name: string;
  readonly role: ConceptRole;
  readonly domain?: string;
  /** Each gives a row. Otherwise the lowest is taken. */
  readonly fansOut: boolean;
  /** The domains whose rows each go to a table of their own. */
  readonly routed?: readonly string[];
}

/** From 1, among the rows of one code. */
export const LOOKUP_PART = '_lookup_part';
/** The concepts that tell a row from the code's first in the same table, as text. Null in that one. */
export const LOOKUP_VARIANT = '_lookup_variant';

/** The lookup's column with the concept, its domain, or how many the code has. */
export function wantedColumn({ name }: Wanted, fact: 'id' | 'domain' | 'count'): string {
  return `_${fact} ${name}`;
}

/**
 * A row for each distinct code of the source, or several where it fans out. The vocabulary is
 * searched for these few codes alone, and the source's rows then join a small table.
 */
export function lookupQuery(search: Omit<TargetSearch, 'roles'>, wanted: readonly Wanted[]): Query {
  const { lookup, codes } = search;
  const keys = codeColumns(lookup);
  const aliasOf = ({ name }: Wanted): string => `_for ${name}`;
  const joins = wanted.map((each): Join => {
    const as = aliasOf(each);
    const isLowest = each.fansOut ? [] : [equal(column('_rank', as), integer(1))];
    const on = all(sameCode(lookup, as, '_codes'), ...isLowest);
    return { kind: 'left', input: { table: { name: as } }, on };
  });
  const facts = wanted.flatMap((each): Column[] => [
    { name: wantedColumn(each, 'id'), value: column(CONCEPT, aliasOf(each)) },
    { name: wantedColumn(each, 'domain'), value: column(CONCEPT_DOMAIN, aliasOf(each)) },
    { name: wantedColumn(each, 'count'), value: column('_count', aliasOf(each)) },
  ]);
  const fanning = wanted
    .filter((each) => each.fansOut)
    .map((each) => column(CONCEPT, aliasOf(each)));
  const tables = wanted.flatMap((each): Scalar[] => {
    const domain = column(CONCEPT_DOMAIN, aliasOf(each));
    if (!each.routed?.length) return [];
    return [choose([{ when: call('in', domain, ...each.routed.map(text)), result: domain }])];
  });
  const choices = wanted.map((each): Step => ({ name: aliasOf(each), query: choice(each, keys) }));
  return {
    kind: 'with',
    steps: [
      ...targetSteps({ ...search, roles: new Set(wanted.map(({ role }) => role)) }),
      ...choices,
    ],
    result: {
      kind: 'select',
      columns: [...passOn(keys, '_codes'), ...facts, ...fanOutColumns(keys, fanning, tables)],
      from: { table: codes, as: '_codes' },
      joins,
    },
  };
}

function choice({ role, domain }: Wanted, keys: readonly string[]): Select {
  const partitionBy = keys.map((name) => column(name));
  const distinct: Select = {
    kind: 'select',
    distinct: true,
    columns: passOn([...keys, CONCEPT, CONCEPT_DOMAIN]),
    from: { table: { name: '_targets' } },
    where: all(
      equal(column(ROLE), text(role)),
      call('<>', column(CONCEPT), integer(0)),
      ...(domain ? [isDomain(column(CONCEPT_DOMAIN), domain)] : []),
    ),
  };
  return {
    kind: 'select',
    keepsAll: true,
    columns: columns({
      _rank: rowNumber([column(CONCEPT)], partitionBy),
      _count: overGroup(partitionBy, 'count'),
    }),
    from: { query: distinct, as: '_distinct' },
  };
}

function isDomain(value: Scalar, domain: string): Scalar {
  return equal(call('lower', value), text(domain.toLowerCase()));
}

function fanOutColumns(
  keys: readonly string[],
  concepts: readonly Scalar[],
  tables: readonly Scalar[],
): Column[] {
  if (concepts.length === 0) return [];
  const partitionBy = keys.map((name) => column(name, '_codes'));
  const texts = concepts.flatMap((id): Scalar[] => [
    text('|concept '),
    conversion(call('coalesce', id, integer(0)), 'integer', TEXT),
  ]);
  const place = (by: readonly Scalar[]): Scalar => rowNumber(concepts, by);
  const isFurther = call('>', place([...partitionBy, ...tables]), integer(1));
  return columns({
    // Each staged row gets it, so its size counts.
    [LOOKUP_PART]: conversion(place(partitionBy), 'integer', INTEGER),
    [LOOKUP_VARIANT]: choose([{ when: isFurther, result: call('||', ...texts) }]),
  });
}
