import { keptRecord } from '../records.ts';
import { HEIR, inheritedIds, type MemberKeys } from '../relations/member-references.ts';
import { ID, KEY, MAPPING, ROW } from '../staged-rows.ts';
import type { Join, Query, Select, Statement, TableName } from '../tree/nodes.ts';
import { selected } from '../tree/queries.ts';
import {
  all,
  call,
  choose,
  column,
  columns,
  equal,
  integer,
  isNotNull,
  isNull,
  passOn,
} from '../tree/scalars.ts';
import { isOfTable } from '../upkeep/kept-records.ts';
import { recordKeys } from './key-map.ts';
import type { Candidates } from './plan-repeats.ts';

const KNOWN_ID = '_known_id';
const HIGHEST_ID = '_highest_id';

export interface Numbering {
  readonly target: string;
  readonly candidates: Candidates;
  readonly into: TableName;
  /** The columns that the numbered rows keep. */
  readonly kept: readonly string[];
  /** The column that the key map knows a row by, if any row has a key. */
  readonly identity?: string;
  readonly hasKeyless: boolean;
  readonly members: readonly MemberKeys[];
  /** In place of the whole key map: the candidates' keys, and the highest id. */
  readonly keyMap?: TableName;
}

/** Stores the rows that load, each with its `ID`. */
export function planNumbering(numbering: Numbering): Statement {
  const { candidates, into: table, kept, identity } = numbering;
  if (identity) return numberByKey(numbering, identity);
  // Rows that hold only constants are all alike, but a database wants an order to number them in.
  const content = candidates.content();
  const query: Select = {
    kind: 'select',
    columns: passOn(content.length > 0 ? kept : [MAPPING]),
    from: candidates.from,
    orderBy: content.length > 0 ? content : [column(MAPPING)],
  };
  const comment = `The rows of ${numbering.target} have no key, so they are numbered in the order of their values.`;
  return { kind: 'store', table, query, numberedAs: ID, comment };
}

function numberByKey(numbering: Numbering, identity: string): Statement {
  const { target, candidates, into, kept, hasKeyless } = numbering;
  const known: Query = {
    kind: 'select',
    columns: columns({ _known_key: column('natural_key'), [KNOWN_ID]: column('id') }),
    from: { table: numbering.keyMap ?? keptRecord('key_map') },
    where: isOfTable(target),
  };
  const keyMap = { table: { name: '_known' } };
  const heirs = identity === KEY ? heirsJoin(numbering, keyMap.table) : undefined;
  const knownId = heirs ? call('coalesce', column(KNOWN_ID), column(HEIR.id)) : column(KNOWN_ID);
  // As a second reader of the step, it would have DuckDB copy the key map.
  const highest = selected(call('coalesce', call('max', column(KNOWN_ID)), integer(0)), {
    query: known,
    as: '_all',
  });
  // Known keys come last. A sort is quickest on one value whose first bytes differ.
  const orderBy = hasKeyless
    ? [
        call('coalesce', knownId, integer(0)),
        call('by bytes', column(identity)),
        ...candidates.content(),
      ]
    : [call('by bytes', choose([{ when: isNull(knownId), result: column(identity) }])), knownId];
  const result: Select = {
    kind: 'select',
    columns: [...columns({ [KNOWN_ID]: knownId, [HIGHEST_ID]: highest }), ...passOn(kept)],
    from: candidates.from,
    joins: [
      { kind: 'left', input: keyMap, on: equal(column(identity), column('_known_key')) },
      ...(heirs ? [heirs] : []),
    ],
    orderBy,
  };
  return {
    kind: 'store',
    table: into,
    query: { kind: 'with', steps: [{ name: '_known', query: known }], result },
    numberedAs: ID,
    continuing: { known: KNOWN_ID, highest: HIGHEST_ID },
    comment:
      'A key keeps the id that it has in the key map. New keys are numbered on from the highest\n' +
      'id, in the byte order of their text, and after them the rows that have no key.',
  };
}

function heirsJoin({ members, candidates }: Numbering, keyMap: TableName): Join | undefined {
  if (members.length === 0) return undefined;
  const known: Select = {
    kind: 'select',
    columns: columns({ [KEY]: column('_known_key'), [ID]: column(KNOWN_ID) }),
    from: { table: keyMap },
  };
  const own: Select = { kind: 'select', columns: passOn([KEY]), from: candidates.from };
  return {
    kind: 'left',
    input: { query: inheritedIds(members, known, own), as: '_heirs' },
    on: all(equal(column(HEIR.mapping), column(MAPPING)), equal(column(HEIR.row), column(ROW))),
  };
}

export function planNewKeys({ target, into }: Numbering, identity: string): Statement {
  const isNew = all(isNull(column(KNOWN_ID)), isNotNull(column(identity)));
  return recordKeys(target, into, identity, isNew);
}
