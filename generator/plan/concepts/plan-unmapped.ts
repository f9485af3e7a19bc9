import {
  type CodeOrigin,
  namesPerson,
  UNMAPPED_THRESHOLD,
} from '../../../spec/disclosure/disclose-unmapped.ts';
import { fieldNamesOf, type Typed } from '../../../spec/expression/typed.ts';
import { type ConceptFill, inputsOf } from '../../../spec/mapping/resolve/resolved-mapping.ts';
import { findByName } from '../../../spec/names/find-by-name.ts';
import { rowsBehind } from '../../../spec/relations/resolve/pipeline.ts';
import { type FieldName, lineageOf, originsOf } from '../../lineage/lineage.ts';
import type { StagedMapping } from '../mappings/plan-mapping.ts';
import { FATE, filtered, KEY } from '../staged-rows.ts';
import type { Query, Scalar } from '../tree/nodes.ts';
import { all, call, column, columns, integer, isNotNull, isNull, text } from '../tree/scalars.ts';
import { noConceptReason, unmappedColumn } from './lower-concept-fill.ts';

/** Queries for the `CountedCode`s of one concept field, to be run once the load is built. */
export interface PlannedUnmapped {
  readonly origin: CodeOrigin;
  readonly codes: Query;
  /** The same by description, if the rule has a `label`. */
  readonly labelled?: Query;
}

type Fact = 'code' | 'vocabulary' | 'label';

const MOST_CODES = 10_000;
const PEOPLE_TABLE = /(^|_)(person|patient)s?$/i;

export function planUnmapped(staged: StagedMapping): PlannedUnmapped[] {
  const { feed, values } = staged;
  const { counts, people } = peopleIn(staged);
  const sourceFields = feed.input?.table.fields ?? [];
  const fieldsOf = (value?: Typed): FieldName[] =>
    value && feed.input
      ? [
          ...fieldNamesOf(value).map((field) => ({ table: feed.mapping.from, field })),
          ...originsOf([value], lineageOf(feed.input).origins),
        ]
      : [];
  return feed.fills.flatMap((fill): PlannedUnmapped[] => {
    const has = (fact: Fact): boolean => values.has(unmappedColumn(fill.field.name, fact));
    if (fill.kind !== 'concept' || !has('code')) return [];
    const { code, vocabularyFrom } = fill.lookup;
    const labels = code.kind === 'field' ? findByName(sourceFields, code.name)?.labels : undefined;
    const origin = {
      mapping: feed.mapping.id,
      field: fill.field.name,
      codeFields: [...fieldsOf(code), ...fieldsOf(vocabularyFrom)],
      labelFields: fieldsOf(fill.label),
      meanings: new Map(labels?.map((each) => [each.code, each.label])),
      counts,
    };
    const facts = (['code', 'vocabulary'] as const).filter(has);
    const query = (some: readonly Fact[]): Query => countCodes(staged, fill, some, people);
    return [{ origin, codes: query(facts), labelled: fill.label && query([...facts, 'label']) }];
  });
}

/** As in a scan: people, or else the parent records that the rows belong to, or else rows. */
function peopleIn({
  feed,
  values,
}: StagedMapping): Pick<CodeOrigin, 'counts'> & { people: Scalar } {
  const { target, mapping, fills, input } = feed;
  const table = target?.name ?? '';
  const distinct = (name: string): Scalar => call('count distinct', column(name));
  const stored = fills.filter(({ field }) => values.get(field.name)?.kind === 'column');
  const person =
    stored.find(({ field }) => field.name === 'person_id') ??
    stored.find((fill) => fill.kind === 'reference' && PEOPLE_TABLE.test(fill.table.name)) ??
    stored.find((fill) => {
      // With a further part, as in concat(patient_id, line), it tells rows apart and not people.
      const [only = '', other] = new Set(inputsOf(fill).flatMap(fieldNamesOf));
      return namesPerson(table, fill.field.name) || (!other && namesPerson(mapping.from, only));
    });
  if (person) return { counts: 'people', people: distinct(person.field.name) };
  // The repeats of a key are still among these rows.
  if (PEOPLE_TABLE.test(table) && feed.key.length === 1) {
    return { counts: 'people', people: distinct(KEY) };
  }

  // A step may have dropped the person, and left many rows of one.
  const hasPerson = rowsBehind(input ? [input] : []).some(
    ({ table }) =>
      !table.isGuessed && table.fields.some(({ name }) => namesPerson(table.name, name)),
  );
  const parent = stored.find(({ kind }) => kind === 'reference');
  return {
    counts: hasPerson ? 'nothing' : 'stand-ins',
    people: parent ? distinct(parent.field.name) : call('count'),
  };
}

/** Of the rows without a fault, and those that were left out for want of this concept. */
function countCodes(
  { table, values, counted }: StagedMapping,
  fill: ConceptFill,
  facts: readonly Fact[],
  people: Scalar,
): Query {
  const held = (fact: Fact): Scalar => column(unmappedColumn(fill.field.name, fact));
  const reason = `${fill.field.name}: ${noConceptReason(fill)}`;
  const fate = column(FATE);
  const isMeant = call('or', isNull(fate), call('in', fate, text(reason), filtered(reason)));
  return {
    kind: 'select',
    columns: [
      ...facts.map((fact) => ({ name: fact, value: held(fact) })),
      ...columns({ rows: call('count'), people }),
    ],
    from: { table },
    where: all(
      ...facts.map((fact) => isNotNull(held(fact))),
      ...(values.has(FATE) ? [isMeant] : []),
      ...(counted ? [counted] : []),
    ),
    groupBy: facts.map(held),
    // A rare code never leaves the database.
    having: call('>=', people, integer(UNMAPPED_THRESHOLD)),
    orderBy: [{ kind: 'descending', value: call('count') }, call('by bytes', held('code'))],
    limit: MOST_CODES,
  };
}
