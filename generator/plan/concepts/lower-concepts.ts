import type { ConceptFiles } from '../../../spec/concepts/concept-file.ts';
import { type ConceptLookup, conceptFileOf } from '../../../spec/concepts/concept-lookup.ts';
import { groupBy } from '../../../spec/group-by.ts';
import type { ConceptFill } from '../../../spec/mapping/resolve/resolved-mapping.ts';
import { lowerKey } from '../expressions/lower-key.ts';
import { type Lowered, type Steps, subjectOf } from '../expressions/lowered.ts';
import { type RowInput, RowSteps } from '../expressions/row-steps.ts';
import type { LoweredFill } from '../mappings/lowered-fill.ts';
import { nameGiver } from '../names.ts';
import { stageTable } from '../staged-rows.ts';
import type { Join, Scalar, Statement, TableName } from '../tree/nodes.ts';
import { all, column, equal, isNotNull } from '../tree/scalars.ts';
import { CODE, VOCABULARY } from './lookup-columns.ts';
import { lowerConceptFill } from './lower-concept-fill.ts';
import {
  LOOKUP_PART,
  LOOKUP_VARIANT,
  lookupQuery,
  type Wanted,
  wantedColumn,
} from './plan-lookup.ts';

/** What the concept rules of one mapping come to. */
export interface LoweredConcepts {
  /** They make the lookup tables, and run before the mapping. */
  readonly statements: readonly Statement[];
  readonly joins: readonly Join[];
  readonly fills: ReadonlyMap<ConceptFill, LoweredFill>;
  /** Where a code gives a row for each of its concepts. Both values are null without a code. */
  readonly fanOut?: { readonly part: Scalar; readonly variant: Scalar; readonly reason: string };
  /** The domain of the concept of `routing`. */
  readonly domain?: Scalar;
}

interface Request {
  /** The mapping's id. */
  readonly owner: string;
  readonly source: RowInput;
  readonly steps: Steps;
  readonly files: ConceptFiles;
  /** The field whose concept routes the row. */
  readonly routing?: ConceptFill;
  /** The domains of that concept whose rows each go to a table of their own. */
  readonly routed: readonly string[];
}

/** Rules that read one code in one way share a lookup, so that their concepts go together. */
export function lowerConcepts(rules: readonly ConceptFill[], request: Request): LoweredConcepts {
  const newName = nameGiver();
  const identityOf = ({ lookup }: ConceptFill): string => {
    const values = [...codeValues(lookup, request.steps, '').values()].map(({ value }) => value);
    return JSON.stringify({ ...lookup, code: values, vocabularyFrom: undefined });
  };
  const groups = groupBy(rules, identityOf).map((fills) => {
    const { lookup } = fills[0];
    return lowerLookup(fills, lookup, newName(subjectOf(lookup.code)), request);
  });
  return {
    statements: groups.flatMap(({ statements }) => statements),
    joins: groups.flatMap(({ joins }) => joins),
    fills: new Map(groups.flatMap(({ fills }) => [...fills])),
    fanOut: groups.find(({ fanOut }) => fanOut)?.fanOut,
    domain: groups.find(({ domain }) => domain)?.domain,
  };
}

function lowerLookup(
  fills: readonly ConceptFill[],
  lookup: ConceptLookup,
  subject: string,
  { owner, source, steps, files, routing, routed }: Request,
): LoweredConcepts {
  const fanning = fills.find((fill) => fill.fansOut);
  const wantedBy = ({ field, role, domain, fansOut }: ConceptFill): Wanted => ({
    name: field.name,
    role,
    domain,
    fansOut: fansOut || (!!fanning && role === 'value'),
    routed: fansOut && field === routing?.field ? routed : undefined,
  });
  // It tells a code of another domain from one that has no concept at all.
  const anyDomain: Wanted | undefined = fanning?.domain
    ? { name: 'any domain', role: fanning.role, fansOut: false }
    : undefined;
  const wanted = [...fills.map(wantedBy), ...(anyDomain ? [anyDomain] : [])];

  const as = `concepts of ${subject}`;
  const [codes, table] = [stageTable(owner, `codes of ${subject}`), stageTable(owner, as)];
  const routes = routing && fills.includes(routing) ? routing : undefined;
  const needsDomains = !!routes || fills.some(({ domain }) => domain);
  const file = files.get(conceptFileOf(lookup) ?? '');
  const query = lookupQuery({ lookup, codes, needsDomains, file }, wanted);
  const comment = `The concepts of each code of ${subject}.`;

  const fact = (each: Wanted, name: 'id' | 'domain' | 'count'): Scalar =>
    column(wantedColumn(each, name), as);
  const hasStandard = fills.some(({ role }) => role === 'standard');
  const lowered = fills.map((fill): [ConceptFill, LoweredFill] => {
    const own = wantedBy(fill);
    const found = {
      given: codeValues(lookup, steps, fill.field.name),
      id: fact(own, 'id'),
      count: own.fansOut ? undefined : fact(own, 'count'),
      inAnyDomain: anyDomain && fill === fanning ? fact(anyDomain, 'id') : undefined,
      isCovered: fill.role === 'standard' || (fill.role === 'source' && !hasStandard),
    };
    return [fill, lowerConceptFill(fill, found, { steps, purpose: fill.field.name })];
  });
  const given = [...codeValues(lookup, steps, '')];
  const on = all(...given.map(([name, { value }]) => equal(column(name, as), value)));
  return {
    statements: [distinctCodes(lookup, source, codes), { kind: 'store', table, query, comment }],
    joins: [{ kind: 'left', input: { table, as }, on }],
    fills: new Map(lowered),
    fanOut: fanning && {
      part: column(LOOKUP_PART, as),
      variant: column(LOOKUP_VARIANT, as),
      reason: `${fanning.field.name}: ${subjectOf(lookup.code)} has several concepts`,
    },
    domain: routes && fact(wantedBy(routes), 'domain'),
  };
}

/** A row's code and its vocabulary, by their columns in the lookup. */
function codeValues(lookup: ConceptLookup, steps: Steps, purpose: string): Map<string, Lowered> {
  const context = { steps, purpose };
  const values = new Map([[CODE, lowerKey([lookup.code], context)]]);
  if (lookup.vocabularyFrom) values.set(VOCABULARY, lowerKey([lookup.vocabularyFrom], context));
  return values;
}

function distinctCodes(lookup: ConceptLookup, source: RowInput, table: TableName): Statement {
  const steps = new RowSteps(source);
  const columns = [...codeValues(lookup, steps, '')].map(([name, { value }]) => ({ name, value }));
  const where = all(...columns.map(({ value }) => isNotNull(value)));
  return { kind: 'store', table, query: steps.select({ distinct: true, columns, where }) };
}
