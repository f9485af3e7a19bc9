import type { ConceptFiles } from '../../../spec/concepts/concept-file.ts';
import type { Fill, ResolvedMapping } from '../../../spec/mapping/resolve/resolved-mapping.ts';
import { type LoweredConcepts, lowerConcepts } from '../concepts/lower-concepts.ts';
import { lowerOwnMember } from '../dimensions/lower-member.ts';
import { lowerKey } from '../expressions/lower-key.ts';
import { fault, type Lowered, type Steps, subjectOf } from '../expressions/lowered.ts';
import { RowSteps, SOURCE_ROW } from '../expressions/row-steps.ts';
import type { Gate } from '../incremental/plan-gate.ts';
import { lowerPolicies } from '../incremental/row-policies.ts';
import type { StagedInput } from '../relations/staged-input.ts';
import {
  FATE,
  IDENTITY,
  KEY,
  MAPPING,
  PART,
  pendingColumn,
  ROW,
  SCOPE,
  type StagedRows,
  stageTable,
} from '../staged-rows.ts';
import { lowerDomain, routedDomains, routingFill } from '../stem/lower-domain.ts';
import type { Column, Scalar, Statement } from '../tree/nodes.ts';
import {
  call,
  choose,
  column,
  columns,
  equal,
  integer,
  isConstant,
  isNotNull,
  isNull,
  text,
} from '../tree/scalars.ts';
import { lowerFate } from './lower-fate.ts';
import { lowerFill } from './lower-fill.ts';
import { type FillLowering, lowerReference, type Surroundings } from './lower-reference.ts';
import type { Count, LoweredFill } from './lowered-fill.ts';
import { fieldComment, mappingComment } from './mapping-comments.ts';

/** A mapping with the rows that it reads. */
export interface Feed extends ResolvedMapping {
  /** Its place in the spec, from 1. */
  readonly number: number;
  readonly source: StagedInput;
  /** Whether the mapping's steps have already counted the rows that it read. */
  readonly isCounted?: boolean;
  /** Of an incremental mapping. */
  readonly gate?: Gate;
}

/** Every row of a mapping, with its values and its fate. `where` chooses those that go on. */
export interface StagedMapping extends StagedRows {
  readonly feed: Feed;
  readonly statements: readonly Statement[];
  readonly counts: readonly Count[];
  /** Why the mapping adds rows, if it can. */
  readonly fanOut?: string;
  /**
   * The rows that count, where not all do: a source row that does not load counts once, however many
   * concepts it has. The others are stored too, since a filter on the fate misleads a database into
   * hashing the source instead of the lookups.
   */
  readonly counted?: Scalar;
}

const VARIANT = '_variant';

/** One pass over the source works out all that can be known of a row by itself. */
export function planMapping(feed: Feed, files: ConceptFiles, around: Surroundings): StagedMapping {
  const { mapping, source } = feed;
  const steps = new RowSteps(source);
  const key = feed.key.length > 0 ? lowerOwnKey(feed, steps) : undefined;
  const concepts = lowerConcepts(
    feed.fills.filter((fill) => fill.kind === 'concept'),
    {
      owner: mapping.id,
      source,
      steps,
      files,
      routing: routingFill(feed),
      routed: routedDomains(feed),
    },
  );
  const fills = feed.fills.map((fill) => ({
    fill,
    ...lowerField(fill, concepts, { ...around, feed, steps }),
  }));
  const domain = feed.routes && lowerDomain(feed, fills, concepts.domain);
  const policies = lowerPolicies(feed, fills, steps);
  const judged = [...policies.first, ...(key ? [key] : []), ...fills, ...policies.last];
  const fate = lowerFate(feed.where, judged, steps);

  // A constant needs no room in each row.
  const varying = fills.filter(({ value }) => !isConstant(value));
  const stored: Column[] = [
    ...columns({ [ROW]: SOURCE_ROW }),
    ...(key ? columns({ [KEY]: key.value }) : []),
    ...partColumns(concepts, !!key),
    ...varying.map(({ name, value, fill }) => ({
      name,
      value,
      comment: fieldComment(fill.written),
    })),
    ...(domain?.columns ?? []),
    ...fills.flatMap(({ marks = [] }) => marks),
    ...policies.stored,
    ...(fate ? columns({ [FATE]: fate }) : []),
  ];
  const joins = [
    ...concepts.joins,
    ...fills.flatMap((fill) => fill.joins ?? []),
    ...(domain?.joins ?? []),
  ];
  const query = steps.select({ columns: stored, joins });

  const table = stageTable(mapping.id, 'rows');
  const comment = mappingComment(
    feed,
    varying.map(({ fill }) => fill.written),
  );
  const values = new Map<string, Scalar>([
    [MAPPING, integer(feed.number)],
    [PART, integer(1)],
    ...fills.map(({ name, value }) => [name, value] as const),
    ...stored.map(({ name }) => [name, column(name)] as const),
    ...(key ? identityOf(feed, concepts) : []),
  ]);
  return {
    feed,
    table,
    values,
    where: fate && isNull(column(FATE)),
    statements: [
      ...concepts.statements,
      ...fills.flatMap(({ statements = [] }) => statements),
      { kind: 'store', table, query, comment },
    ],
    counts: fills.flatMap(({ counts = [] }) => counts),
    fanOut: concepts.fanOut?.reason,
    counted:
      fate && concepts.fanOut && call('or', equal(column(PART), integer(1)), isNull(column(FATE))),
  };
}

export function referencesItself(fill: Fill, { target }: ResolvedMapping): boolean {
  return fill.kind === 'reference' && fill.table === target;
}

function lowerOwnKey({ mapping, key: parts }: Feed, steps: Steps): Lowered {
  const context = { steps, purpose: 'key' };
  const key = lowerKey(parts, context);
  // Without a `key`, it is the text of the id, which is judged as a field.
  if (mapping.key.length === 0) return { value: key.value, faults: [] };
  const subject = parts.map((part) => subjectOf(part)).join(' or ');
  const empty = fault(context, isNull(key.value), `${subject} is empty`);
  return { value: key.value, faults: [...key.faults, empty] };
}

function lowerField(
  fill: Fill,
  concepts: LoweredConcepts,
  mapping: Omit<FillLowering, 'purpose'>,
): LoweredFill & { name: string } {
  const { name } = fill.field;
  const context = { ...mapping, purpose: name };
  if (fill.kind === 'reference' && referencesItself(fill, mapping.feed)) {
    const isMember = fill.table.kind === 'dimension';
    const key = isMember ? lowerOwnMember(fill, context) : lowerKey(fill.key, context);
    return { name: pendingColumn(name), ...key };
  }
  if (fill.kind === 'reference') return { name, ...lowerReference(fill, context) };
  const lowered = fill.kind === 'concept' ? concepts.fills.get(fill) : lowerFill(fill, context);
  if (!lowered) throw new Error(`${name} has no lookup.`);
  return { name, ...lowered };
}

function partColumns({ fanOut }: LoweredConcepts, hasKey: boolean): Column[] {
  if (!fanOut) return [];
  return [
    { name: PART, value: call('coalesce', fanOut.part, integer(1)) },
    ...(hasKey ? [{ name: VARIANT, value: fanOut.variant }] : []),
  ];
}

/**
 * A code's first row in a table has the plain key, so it keeps its id when its concept changes.
 * Mappings into the stem table cannot know whose rows they will meet, so each has keys of its own.
 */
function identityOf(feed: Feed, { fanOut }: LoweredConcepts): [string, Scalar][] {
  const own = feed.routes ? call('||', column(KEY), text(`|from ${feed.mapping.id}`)) : column(KEY);
  const variant = column(VARIANT);
  const further = [{ when: isNotNull(variant), result: call('||', own, variant) }];
  return [
    [SCOPE, integer(feed.routes ? feed.number : 0)],
    [IDENTITY, choose(fanOut ? further : [], own)],
  ];
}
